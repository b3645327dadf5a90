import { scrubLine } from '@qmc/server-kit';
import type { SendResult } from '../channel';

/** These would meet every other message of the send too. */
const OBSTACLES = new Map(
  Object.entries({
    'isv.AMOUNT_NOT_ENOUGH': '账户余额不足，请充值',
    'isv.OUT_OF_SERVICE': '账户已停机，请充值',
    'isv.PRODUCT_UN_SUBSCRIPT': '账户没有开通短信服务',
    'isv.PRODUCT_UNSUBSCRIBE': '账户没有开通短信服务',
    'isv.ACCOUNT_NOT_EXISTS': '账户不存在',
    'isv.ACCOUNT_ABNORMAL': '账户异常',
    'isv.DAY_LIMIT_CONTROL': '已达到账户今天的发送上限',
    'isv.MONTH_LIMIT_CONTROL': '已达到账户本月的发送上限',
    'isv.SMS_SIGNATURE_ILLEGAL': '签名不存在或没有通过审核',
    'isv.SMS_TEMPLATE_ILLEGAL': '模板不存在或没有通过审核',
    'isv.TEMPLATE_MISSING_PARAMETERS': '缺少变量，这里的模板内容与阿里云上的不一致',
    'isp.RAM_PERMISSION_DENY': '这个 AccessKey 没有短信权限',
    'InvalidAccessKeyId.NotFound': 'AccessKey ID 不存在',
    SignatureDoesNotMatch: 'AccessKey Secret 不对',
    'InvalidTimeStamp.Expired': '本系统服务器的时钟不准',
    'isv.SMS_SIGNATURE_SCENE_ILLEGAL': '签名与模板的适用场景不一致',
    'isv.SMS_SIGN_ILLEGAL': '签名已被禁止使用',
    'isv.DENY_IP_RANGE': '本服务器的 IP 地址所在地区被禁止发送',
  }),
);

/** Aliyun has sent nothing, and says to call again. */
const PASSING = new Map(
  Object.entries({ 'isp.SYSTEM_ERROR': '阿里云暂时出错', 'Throttling.User': '请求太频繁' }),
);

const REFUSALS = new Map(
  Object.entries({
    'isv.BUSINESS_LIMIT_CONTROL': '发给这个号码太频繁，可稍后重发',
    'isv.MOBILE_NUMBER_ILLEGAL': '阿里云不接受这个号码',
    'isv.BLACK_KEY_CONTROL_LIMIT': '号码或内容被列入黑名单',
    'isv.PARAM_LENGTH_LIMIT': '变量的内容太长',
    'isv.PARAM_NOT_SUPPORT_URL': '变量里不能有网址',
  }),
);

/** These arise before a request has left. */
const UNSENT =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ERR_TLS_CERT_ALTNAME_INVALID|ERR_SSL_WRONG_VERSION_NUMBER)$|CERT|^UNABLE_TO_/;

export interface Reply {
  code?: string;
  message?: string;
}

export type Failure = Exclude<SendResult, { outcome: 'accepted' }>;

function inDoubt(cause: string): Failure {
  return { outcome: 'unknown', detail: `${cause}，可能已经发出；为免重复，不再重发` };
}

export function describeReply({ code = '', message = '' }: Reply): string {
  const known = OBSTACLES.get(code) ?? PASSING.get(code) ?? REFUSALS.get(code);
  return `${known ?? scrubLine(message, 120)}（${scrubLine(code, 60)}）`;
}

/** What a reply other than OK means. */
export function failureOfReply(reply: Reply): Failure {
  const { code = '' } = reply;
  if (OBSTACLES.has(code)) return { outcome: 'blocked', detail: describeReply(reply) };
  if (PASSING.has(code)) return { outcome: 'deferred', detail: describeReply(reply) };
  if (code.startsWith('isv.'))
    return { outcome: 'refused', detail: describeReply(reply), code: scrubLine(code, 60) };
  return inDoubt(code ? `阿里云出错：${describeReply(reply)}` : '短信服务的答复无法理解');
}

/** What an error of the SDK means. Its own message is never used: it holds the address, and so the number. */
export function failureOfError(error: unknown): Failure {
  const thrown = (error ?? {}) as {
    code?: unknown;
    name?: string;
    syscall?: string;
    statusCode?: number;
    data?: { Message?: string };
  };
  const { statusCode = 0, syscall, name = '' } = thrown;
  const code = typeof thrown.code === 'string' ? thrown.code : '';
  if (PASSING.has(code)) return failureOfReply({ code });
  if (statusCode >= 400 && statusCode < 500) {
    const detail = describeReply({ code, message: thrown.data?.Message });
    return REFUSALS.has(code) ? { outcome: 'refused', detail, code } : { outcome: 'blocked', detail };
  }
  if (statusCode >= 500) return inDoubt(`短信服务出错（HTTP ${statusCode}）`);
  if (syscall === 'connect' || UNSENT.test(code))
    return { outcome: 'blocked', detail: `连不上短信服务，请检查服务地址和网络（${code}）` };
  return inDoubt(name.includes('Timeout') ? '短信服务没有按时答复' : '没有收到短信服务的有效答复');
}
