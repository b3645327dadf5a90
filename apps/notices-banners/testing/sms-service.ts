import { createHash, createHmac } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { LoopbackService } from '../../server/testing/loopback';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');
const encode = (text) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** Stands in for Aliyun's SMS API on loopback. It checks each request's ACS3-HMAC-SHA256 signature. */
export class SmsService extends LoopbackService {
  readonly accessKeyId = 'LTAIexample';
  readonly secret = 'example-secret-0f9a7c';
  signatures = ['示例协会'];
  /** Each message that was taken, answered or not. */
  sent = [];
  /** Every request, whatever became of it. */
  requests = 0;
  /** A code to refuse with, by number. */
  refusals = new Map();
  /** How many more messages the account can pay for. */
  balance = Infinity;
  /** May hold back the answer to a message that was taken, or return another: `[status, body]`. */
  onSend: (message) => unknown = () => undefined;
  /** `SendStatus` by number: 1 awaited, 2 failed, 3 delivered. */
  receipts = new Map();
  /** `RegisterStatus` of every signature, by carrier. */
  filings = { mobile: 3, unicom: 3, telecom: 1 };
  /** The code of a failed receipt. */
  failure = 'MOBILE_NOT_ON_SERVICE';

  get settings() {
    const { accessKeyId, secret } = this;
    return { endpoint: `${this.url}/`, accessKeyId, secret, timeoutSeconds: 30 };
  }

  get numbers() {
    return this.sent.map(({ number }) => number);
  }

  protected async answer(_url, request, response) {
    const [status, body] = await this.replyTo(request).catch((error) => [500, { Message: String(error) }]);
    response.writeHead(status, { 'content-type': 'application/json;charset=utf-8' });
    response.end(typeof body === 'string' ? body : JSON.stringify({ RequestId: 'example', ...body }));
  }

  private async replyTo(request) {
    this.requests += 1;
    const { headers, method } = request;
    const query = new URL(request.url, this.settings.endpoint).searchParams;
    const [, key, names, signature] = /Credential=(.+),SignedHeaders=(.+),Signature=(.+)/.exec(
      headers.authorization,
    );
    if (key !== this.accessKeyId)
      return [404, { Code: 'InvalidAccessKeyId.NotFound', Message: 'Specified access key is not found.' }];
    query.sort();
    const canonical = [
      method,
      '/',
      [...query].map(([name, value]) => `${encode(name)}=${encode(value)}`).join('&'),
      names
        .split(';')
        .map((name) => `${name}:${headers[name]}\n`)
        .join(''),
      names,
      sha256(await buffer(request)),
    ].join('\n');
    if (
      signature !==
      createHmac('sha256', this.secret)
        .update(`ACS3-HMAC-SHA256\n${sha256(canonical)}`)
        .digest('hex')
    )
      return [400, { Code: 'SignatureDoesNotMatch', Message: `The signature does not match: ${canonical}` }];
    return this[headers['x-acs-action']](Object.fromEntries(query));
  }

  protected async SendSms({ PhoneNumbers: number, SignName, TemplateCode, TemplateParam = '{}', OutId }) {
    const code =
      this.refusals.get(number) ?? (!this.signatures.includes(SignName) && 'isv.SMS_SIGNATURE_ILLEGAL');
    if (code || this.balance <= 0)
      return [200, { Code: code || 'isv.AMOUNT_NOT_ENOUGH', Message: `${number} 被拒绝` }];
    this.balance -= 1;
    const message = {
      number,
      signature: SignName,
      code: TemplateCode,
      values: JSON.parse(TemplateParam),
      outId: OutId,
    };
    const BizId = `${this.sent.push(message)}^0`;
    return (await this.onSend(message)) ?? [200, { Code: 'OK', Message: 'OK', BizId }];
  }

  protected QuerySmsSignList() {
    const SmsSignList = this.signatures.map((SignName) => ({ SignName, AuditStatus: 'AUDIT_STATE_PASS' }));
    return [200, { Code: 'OK', Message: 'OK', SmsSignList }];
  }

  protected GetSmsSign({ SignName }) {
    const SignIspRegisterDetailList = Object.entries(this.filings).map(([OperatorCode, RegisterStatus]) => ({
      OperatorCode,
      RegisterStatus,
    }));
    return [200, { Code: 'OK', Message: 'OK', SignName, SignStatus: 1, SignIspRegisterDetailList }];
  }

  protected QuerySendDetails({ PhoneNumber }) {
    const SendStatus = this.receipts.get(PhoneNumber);
    const SmsSendDetailDTO = this.sent
      .filter(({ number }) => number === PhoneNumber && SendStatus)
      .map(({ outId }) => ({
        OutId: outId,
        SendStatus,
        ErrCode: SendStatus === 2 ? this.failure : 'DELIVERED',
      }));
    return [200, { Code: 'OK', Message: 'OK', SmsSendDetailDTOs: { SmsSendDetailDTO } }];
  }
}
