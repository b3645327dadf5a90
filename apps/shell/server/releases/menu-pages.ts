import type { Context } from '@qmc/server-kit';
import type { RemoteState } from '../../contract';
import { pathsOf } from '../menu/built-in-pages';

/** The menu's pages that show a screen of this remote, whoever may open them. */
export async function menuPagesOf({ db, catalog }: Context, remote: string): Promise<RemoteState['pages']> {
  const rows = await db.selectFrom('menu').selectAll().orderBy('position').orderBy('id').execute();
  return pathsOf(rows).flatMap(([{ name, component, permission }, path]) => {
    // A newer program has added it, and nobody can open it under this one.
    if (permission !== null && !catalog.permissions.has(permission)) return [];
    const [owner, screen = ''] = component?.split('/') ?? [];
    return owner === remote ? { name, path, screen } : [];
  });
}
