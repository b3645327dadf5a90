import { today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { getRecord } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { notice, NOTICE_FILES } from '../../contract';
import type { noticeApi } from '../../contract';
import { draftOf } from './drafts';
import { editionFiles, editionOf } from './editions';
import { workingFiles } from './file-order';
import { sendPage } from './page';
import { pastArticle } from './read-editions';

export async function preview(
  { id, of, editionId }: InputOf<typeof noticeApi.preview>,
  call: Call,
): Promise<string> {
  const record = await getRecord(call, notice, id);
  if (editionId) return sendPage(call, await pastArticle(call, id, editionId));
  const isDated = of === 'edition' || record.status === 'published' || record.stage === 'final';
  const date = (isDated ? record.publishedAt : record.scheduledAt)?.slice(0, 10) ?? today();
  const page = { date, folder: NOTICE_FILES };
  if (of !== 'edition') {
    const { body } = await draftOf(call, id);
    return sendPage(call, { ...record, ...page, body, files: await workingFiles(call, id) });
  }
  const edition = await editionOf(call, id);
  if (!edition) throw new Refusal(404, '这条通知还没有发布过');
  return sendPage(call, { ...edition, ...page, files: await editionFiles(call, id) });
}
