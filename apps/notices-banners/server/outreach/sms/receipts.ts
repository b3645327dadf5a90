import { announce, Refusal } from '@qmc/server-kit';
import type { Handle } from '@qmc/server-kit';
import { referenceOf } from '../dispatch/job';
import { getControllable } from '../dispatch/log';
import { storedAccess } from '../provider';
import { outreachTables } from '../tables';
import type { Recipient } from '../tables';
import type { Receipt } from './aliyun';
import { smsChannel } from './channel';
import { aliyunProvider } from './settings';

const ASKABLE = ['accepted', 'unknown'] as const;

function meaningOf(receipt: Receipt): [message: string, change?: Pick<Recipient, 'outcome' | 'detail'>] {
  switch (receipt.state) {
    case 'delivered':
      return ['已送达', { outcome: 'delivered', detail: null }];
    case 'undelivered':
      return ['运营商没能送达', { outcome: 'undelivered', detail: `运营商没能送达（${receipt.code}）` }];
    case 'awaited':
      return ['阿里云已受理，运营商还没有回执', { outcome: 'accepted', detail: null }];
    case 'none':
      // Records appear with a delay and expire, so this does not prove that nothing was sent.
      return ['阿里云上查不到这条短信；记录可能稍后才出现，且只保留 30 天'];
  }
}

/** Asks what became of one message, and notes the answer. */
export async function checkReceipt(
  handle: Handle,
  { id, position }: { id: string; position: number },
): Promise<{ message: string }> {
  await getControllable(handle, smsChannel, id);
  const key = { dispatchId: id, position };
  const recipient = await outreachTables(handle)
    .selectFrom('dispatchRecipient')
    .selectAll()
    .where((row) => row.and(key))
    .where('outcome', 'in', ASKABLE)
    .executeTakeFirst();
  if (!recipient?.at) throw new Refusal(409, '只有已受理或结果未知的短信可以查询回执');
  const access = await storedAccess(handle, aliyunProvider);
  const { fetchReceipt } = await import('./aliyun');
  const receipt = await fetchReceipt(access, {
    ...recipient,
    at: recipient.at,
    reference: referenceOf(recipient),
  });
  const [message, change] = meaningOf(receipt);
  if (change) {
    await handle.write(async (context) => {
      await outreachTables(context)
        .updateTable('dispatchRecipient')
        .set(change)
        .where((row) => row.and(key))
        .where('outcome', 'in', ASKABLE)
        .execute();
      await announce(context, smsChannel.name);
    });
  }
  return { message };
}
