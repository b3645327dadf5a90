import { today } from '@qmc/contract';
import { nameOf, permissionOf } from '@qmc/records/contract';
import { getRecord } from '@qmc/records/server';
import { Refusal } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { notice } from '../../../contract';
import type { NoticeFacts } from '../../../contract';
import { selectDeliveries } from '../../notices/delivery-list';
import { editionOf } from '../../notices/editions';

/** The edition of a published notice, with its address on the first platform that shows it. */
export async function readPublished(call: Call, noticeId: string): Promise<NoticeFacts & { body: string }> {
  if (!call.actor.grants.has(permissionOf(notice, 'view'))) throw new Refusal(403, '须有“查看通知”的权限');
  const record = await getRecord(call, notice, noticeId);
  const edition = await editionOf(call, noticeId);
  if (record.status !== 'published' || !edition || (edition.expiresOn && edition.expiresOn < today()))
    throw new Refusal(409, `${nameOf(notice, record)}没有发布，或者已撤下、已过期，不能发给别人`);
  const [delivered] = (await selectDeliveries({ noticeId }, call)).content;
  const address = delivered?.deliveries.find((delivery) => delivery.address)?.address ?? null;
  const { title, number, summary, body } = edition;
  return { title, number, summary, body, address };
}
