import { joinMenuPath } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import type { RemoteState } from '../../contract';

/** The menu's pages that show a screen of this remote, whoever may open them. */
export async function menuPagesOf({ db }: Context, remote: string): Promise<RemoteState['pages']> {
  const rows = await db.selectFrom('menu').selectAll().orderBy('position').orderBy('id').execute();
  const below = (parentId: string | null, parentPath: string): RemoteState['pages'] =>
    rows
      .filter((row) => row.parentId === parentId)
      .flatMap(({ id, name, url, component }) => {
        const path = joinMenuPath(parentPath, url);
        const [owner, screen = ''] = component?.split('/') ?? [];
        return [...(owner === remote ? [{ name, path, screen }] : []), ...below(id, path)];
      });
  return below(null, '');
}
