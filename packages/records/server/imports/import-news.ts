import { announce, notify } from '@qmc/server-kit';
import type { Notification, WriteContext } from '@qmc/server-kit';
import { IMPORT_PARAMETER, permissionOf } from '../../contract';
import type { RecordType } from '../../contract';
import { creatableTypes } from './create-missing';
import type { Import } from './import-store';

/** The uploader may have gone to other work meanwhile. */
export async function tellUploader(
  context: WriteContext,
  type: RecordType,
  { id, createdBy }: Import,
  news: Notification,
): Promise<void> {
  const page = await context.db
    .selectFrom('menu')
    .select('url')
    .where('permission', '=', permissionOf(type, 'view'))
    .where('url', 'like', '/%')
    .orderBy('hidden')
    .executeTakeFirst();
  // A type that shares another's permissions is imported on that one's page.
  const of = type.permissionPrefix ? `${type.name}.` : '';
  await notify({ ...context, actor: { ...context.actor, id: null } }, [createdBy], {
    ...news,
    address: page && `${page.url}?${IMPORT_PARAMETER}=${of}${id}`,
  });
}

export async function announceImport(context: WriteContext, type: RecordType): Promise<void> {
  for (const { name } of [type, ...creatableTypes(context, type)]) await announce(context, name);
}
