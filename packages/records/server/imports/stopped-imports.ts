import { Refusal } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { recordTypeOf } from '../storage/record-types';
import { announceImport, tellUploader } from './import-news';
import { expired, findImport, isExpired } from './import-store';

/** The batches that were committed stay, so the uploader has to choose between going on and undoing. */
export async function tellOfStop(context: WriteContext, id: string, reason: string): Promise<void> {
  const current = await findImport(context, id);
  if (current?.state !== 'writing' && current?.state !== 'undoing') return;
  const type = recordTypeOf(context.catalog, current.resource);
  await announceImport(context, type);
  await tellUploader(context, type, current, {
    level: 'error',
    title: `${type.label}${current.state === 'writing' ? '导入' : '撤销导入'}已中断`,
    body: `${current.fileName}：${reason}`,
  });
}

export async function checkCanGoOn(context: WriteContext, id: string): Promise<void> {
  const current = await findImport(context, id);
  if (!current || !['checking', 'writing', 'undoing'].includes(current.state))
    throw new Refusal(409, '这次导入已经没有未完成的步骤', { en: 'The import has no unfinished step' });
  // Undoing needs no file.
  if (current.state !== 'undoing' && isExpired(current)) throw expired();
}
