import * as sdk from '@alicloud/dysmsapi20170525';
import { $OpenApiUtil } from '@alicloud/openapi-core';
import { formatDate } from '@qmc/contract';
import { Refusal, scrubLine } from '@qmc/server-kit';
import type { AliyunSettings, ProviderTrial } from '../../../contract';
import type { Content, Gateway } from '../channel';
import type { Access } from '../provider';
import { describeReply, failureOfError, failureOfReply } from './replies';

type Client = sdk.default;

// The SDK is CommonJS, and under Node's rules its default export arrives wrapped once more.
const exported = sdk.default as typeof sdk.default | { default: typeof sdk.default };
const Client = 'default' in exported ? exported.default : exported;

/** It is given no retry options, and so never repeats a request. */
function clientOf({ settings, secret }: Access<AliyunSettings>): Client {
  const { host, protocol } = new URL(settings.endpoint);
  const timeout = settings.timeoutSeconds * 1000;
  return new Client(
    new $OpenApiUtil.Config({
      accessKeyId: settings.accessKeyId,
      accessKeySecret: secret,
      endpoint: host,
      protocol: protocol.slice(0, -1),
      connectTimeout: timeout,
      readTimeout: timeout,
    }),
  );
}

/** One number to a call: a call has one answer, which for several numbers would not say whom it is about. */
export function aliyunGateway(access: Access<AliyunSettings>, { approved }: Content): Gateway {
  const client = clientOf(access);
  return {
    async send({ address, reference, values }) {
      const request = new sdk.SendSmsRequest({
        phoneNumbers: address,
        signName: approved?.signature,
        templateCode: approved?.code,
        templateParam: values.size > 0 ? JSON.stringify(Object.fromEntries(values)) : undefined,
        outId: reference,
      });
      try {
        const { body } = await client.sendSms(request);
        return body?.code === 'OK'
          ? { outcome: 'accepted', receiptId: body.bizId ?? null }
          : failureOfReply(body ?? {});
      } catch (error) {
        return failureOfError(error);
      }
    },
    close: () => undefined,
  };
}

/** Why a read has failed. Nothing was sent, so nothing is in doubt. */
function readFailure(error: unknown): string {
  const { outcome, detail } = failureOfError(error);
  return outcome === 'unknown' ? '短信服务没有给出有效的答复，请检查服务地址和网络' : detail;
}

const CARRIERS = new Map(Object.entries({ mobile: '移动', unicom: '联通', telecom: '电信' }));
const FILINGS = new Map([
  [-2, '未报备'],
  [-1, '报备中'],
  [0, '报备失败'],
  [1, '已报备待验证'],
  [2, '报备已失效'],
  [3, '报备成功'],
]);
const FILED = [1, 3];

/** Carriers block an approved signature until it is filed with them, and say so only in each receipt. */
async function filingOf(client: Client, signName: string): Promise<{ text: string; isBlocked: boolean }> {
  const unknown = (cause: string): { text: string; isBlocked: boolean } => ({
    text: `${signName}（查不到报备状态：${cause}）`,
    isBlocked: false,
  });
  try {
    const { body } = await client.getSmsSign(new sdk.GetSmsSignRequest({ signName }));
    if (body?.code !== 'OK') return unknown(describeReply(body ?? {}));
    const carriers = body.signIspRegisterDetailList ?? [];
    if (carriers.length === 0) return unknown('阿里云没有给出');
    const states = carriers.map(
      ({ operatorCode = '', registerStatus = NaN }) =>
        (CARRIERS.get(operatorCode) ?? operatorCode) + (FILINGS.get(registerStatus) ?? '状态不明'),
    );
    return {
      text: `${signName}（${states.join('，')}）`,
      isBlocked: carriers.some(({ registerStatus = NaN }) => !FILED.includes(registerStatus)),
    };
  } catch (error) {
    return unknown(readFailure(error));
  }
}

/** Lists the account's signatures, which proves the key and costs nothing. */
export async function tryAliyun(access: Access<AliyunSettings>): Promise<ProviderTrial> {
  try {
    const request = new sdk.QuerySmsSignListRequest({ pageIndex: 1, pageSize: 50 });
    const client = clientOf(access);
    const { body } = await client.querySmsSignList(request);
    if (body?.code !== 'OK') return { passed: false, message: describeReply(body ?? {}) };
    const approved = (body.smsSignList ?? []).filter(({ auditStatus }) => auditStatus === 'AUDIT_STATE_PASS');
    const filings = await Promise.all(approved.map(({ signName = '' }) => filingOf(client, signName)));
    const names = scrubLine(filings.map(({ text }) => text).join('、'), 1000);
    const signatures = names ? `审核通过的签名：${names}` : '账户里还没有审核通过的签名';
    const isBlocked = filings.some((each) => each.isBlocked);
    const warning = isBlocked
      ? '。没有报备成功的签名，短信会显示“已受理”却被运营商拦截，请到阿里云控制台完成实名制报备'
      : '';
    return { passed: !isBlocked, message: `AccessKey 可用，没有发送短信。${signatures}${warning}` };
  } catch (error) {
    return { passed: false, message: readFailure(error) };
  }
}

export type Receipt = { state: 'none' | 'awaited' | 'delivered' } | { state: 'undelivered'; code: string };

const RECEIPTS_A_PAGE = 50;
const SEND_STATUS = { failed: 2, delivered: 3 };

/** What the network has reported of one message. It is told from the number's others by its reference. */
export async function fetchReceipt(
  access: Access<AliyunSettings>,
  message: { address: string; reference: string; at: string; receiptId: string | null },
): Promise<Receipt> {
  const request = new sdk.QuerySendDetailsRequest({
    phoneNumber: message.address,
    bizId: message.receiptId ?? undefined,
    sendDate: formatDate(message.at, 'YYYYMMDD'),
    currentPage: 1,
    pageSize: RECEIPTS_A_PAGE,
  });
  const { body } = await clientOf(access)
    .querySendDetails(request)
    .catch((error: unknown) => {
      throw new Refusal(503, `查不到回执：${readFailure(error)}`);
    });
  if (body?.code !== 'OK') throw new Refusal(503, `查不到回执：${describeReply(body ?? {})}`);
  const found = body.smsSendDetailDTOs?.smsSendDetailDTO?.find(({ outId }) => outId === message.reference);
  if (!found) return { state: 'none' };
  if (found.sendStatus === SEND_STATUS.failed)
    return { state: 'undelivered', code: scrubLine(found.errCode ?? '', 60) };
  return { state: found.sendStatus === SEND_STATUS.delivered ? 'delivered' : 'awaited' };
}
