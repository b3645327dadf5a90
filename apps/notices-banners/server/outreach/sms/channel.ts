import { billedCount, MAX_SMS_LENGTH } from '../../../contract';
import { readMobiles } from '../audience/read-mobiles';
import type { Channel } from '../channel';
import { readinessOf, storedAccess } from '../provider';
import { outreachTables } from '../tables';
import { aliyunProvider } from './settings';
import { watchReceipts } from './watch-receipts';

const ASKED_AT_ONCE = 2000;

export const smsChannel: Channel = {
  name: 'sms',
  field: 'mobile',
  headers: [
    '手机号',
    '手机号码',
    '手机',
    '移动电话',
    '联系人手机',
    '联系手机',
    '联系电话',
    '电话',
    '号码',
    '联系方式',
    'mobile',
    'phone',
  ],
  sensitive: true,
  atOnce: 20,
  longestValue: 35,
  afterRound: watchReceipts,
  readLine: readMobiles,
  async optedOut(context, numbers) {
    const found = new Set<string>();
    for (let from = 0; from < numbers.length; from += ASKED_AT_ONCE) {
      const rows = await outreachTables(context)
        .selectFrom('smsOptOut')
        .select('mobile')
        .where('deletedAt', 'is', null)
        .where('mobile', 'in', numbers.slice(from, from + ASKED_AT_ONCE))
        .execute();
      for (const { mobile } of rows) found.add(mobile);
    }
    return found;
  },
  bill: (text) =>
    text.length > MAX_SMS_LENGTH
      ? `短信连签名有 ${text.length} 个字，超过 ${MAX_SMS_LENGTH} 个字的上限`
      : billedCount(text),
  readiness: (handle) => readinessOf(handle, aliyunProvider),
  async open(handle, _dispatchId, content) {
    const access = await storedAccess(handle, aliyunProvider);
    return (await import('./aliyun')).aliyunGateway(access, content);
  },
};
