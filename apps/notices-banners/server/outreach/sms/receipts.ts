import { announce, Refusal } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';
import type { AliyunSettings } from '../../../contract';
import type { Channel } from '../channel';
import { referenceOf } from '../dispatch/job';
import { getControllable } from '../dispatch/log';
import { storedAccess } from '../provider';
import type { Access } from '../provider';
import { outreachTables } from '../tables';
import type { Recipient } from '../tables';
import type { Receipt } from './aliyun';
import { aliyunProvider } from './settings';

export const ASKABLE = ['accepted', 'unknown'] as const;

function meaningOf(receipt: Receipt): [message: string, change?: Pick<Recipient, 'outcome' | 'detail'>] {
  switch (receipt.state) {
    case 'delivered':
      return ['已送达', { outcome: 'delivered', detail: null }];
    case 'undelivered':
      return [
        '运营商没能送达',
        {
          outcome: 'undelivered',
          detail: `运营商没能送达${receipt.code === 'PORT_NOT_REGISTERED' ? '：签名还没有完成实名制报备' : ''}（${receipt.code}）`,
        },
      ];
    case 'awaited':
      return ['阿里云已受理，运营商还没有回执', { outcome: 'accepted', detail: null }];
    case 'none':
      // Records appear with a delay and expire, so this does not prove that nothing was sent.
      return ['阿里云上查不到这条短信；记录可能稍后才出现，且只保留 30 天'];
  }
}

/** Asks what became of one message, and notes the answer. */
export async function noteReceipt(
  handle: Handle,
  access: Access<AliyunSettings>,
  recipient: Recipient,
): Promise<string> {
  const { fetchReceipt } = await import('./aliyun');
  const [message, change] = meaningOf(
    await fetchReceipt(access, { ...recipient, at: String(recipient.at), reference: referenceOf(recipient) }),
  );
  const { dispatchId, position, outcome } = recipient;
  if (change && change.outcome !== outcome) {
    await handle.write(async (context) => {
      await outreachTables(context)
        .updateTable('dispatchRecipient')
        .set(change)
        .where((row) => row.and({ dispatchId, position }))
        .where('outcome', 'in', ASKABLE)
        .execute();
      await announce(context, 'sms');
    });
  }
  return message;
}

export async function checkReceipt(
  handle: Handle,
  channel: Channel,
  { id, position }: { id: string; position: number },
): Promise<{ message: string }> {
  await getControllable(handle, channel, id);
  const recipient = await outreachTables(handle)
    .selectFrom('dispatchRecipient')
    .selectAll()
    .where((row) => row.and({ dispatchId: id, position }))
    .where('outcome', 'in', ASKABLE)
    .executeTakeFirst();
  if (!recipient?.at) throw new Refusal(409, '只有已受理或结果未知的短信可以查询回执');
  return { message: await noteReceipt(handle, await storedAccess(handle, aliyunProvider), recipient) };
}
