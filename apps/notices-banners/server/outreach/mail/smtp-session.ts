import { Readable } from 'node:stream';
import { formatSize } from '@qmc/contract';
import { scrubLine } from '@qmc/server-kit';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { SmtpSettings } from '../../../contract';
import type { SendResult } from '../channel';
import type { Access } from '../provider';

type SmtpError = Error & { code?: string; command?: string; response?: string; responseCode?: number };

type Unsent = Extract<SendResult, { outcome: 'blocked' | 'deferred' }>;

const CAUSES = new Map(
  Object.entries({
    EAUTH: '发信服务器不接受登录账号或密码',
    EDNS: '找不到发信服务器，请检查主机名',
    ETIMEDOUT: '发信服务器没有按时回应，请检查端口和加密方式',
    ETLS: '无法与发信服务器建立加密连接，请检查加密方式和证书',
    EENVELOPE: '发信服务器不接受发件邮箱，或已达到发信限额',
  }),
);
/** It takes no mail at all until the sender has signed in, or has started TLS. */
const SIGN_IN_FIRST = 530;

/** Such as `550 5.7.1`, without the words that differ by recipient. */
function statusOf({ response = '', responseCode }: SmtpError): string {
  return [responseCode, ...(/(?<=^\d{3}[ -])\d\.\d{1,3}\.\d{1,3}/.exec(response) ?? [])].join(' ');
}

/** One connection, opened when it is first needed. nodemailer's transports do not tell how far a failed mail got. */
export class SmtpSession {
  private connection: SMTPConnection | undefined;

  constructor(private readonly access: Access<SmtpSettings>) {}

  /** Why the server cannot be used, if it cannot. */
  async connect(): Promise<Unsent | undefined> {
    if (this.connection && !this.connection.destroyed) return undefined;
    const { host, port, security, user, timeoutSeconds } = this.access.settings;
    const timeout = timeoutSeconds * 1000;
    const connection = new SMTPConnection({
      host,
      port,
      secure: security === 'tls',
      requireTLS: security === 'starttls',
      ignoreTLS: security === 'none',
      connectionTimeout: timeout,
      greetingTimeout: timeout,
      socketTimeout: timeout,
      dnsTimeout: timeout,
    });
    // Between two mails nobody is listening, and the next one connects again.
    this.connection = connection.on('error', () => undefined);
    try {
      await this.step(connection, (done) => connection.connect(done));
      // Or the end of each mail waits for a delayed acknowledgement.
      if (connection._socket) connection._socket.setNoDelay(true);
      if (user)
        await this.step(connection, (done) => connection.login({ user, pass: this.access.secret }, done));
      return undefined;
    } catch (error) {
      this.close();
      return this.unsent(error as SmtpError);
    }
  }

  async send(to: string, mail: Buffer): Promise<SendResult> {
    const reused = this.connection?.destroyed === false;
    const result = await this.attempt(to, mail);
    // Servers end a connection after some time, or some number of mails.
    return reused && ['blocked', 'deferred'].includes(result.outcome) ? this.attempt(to, mail) : result;
  }

  close(): void {
    this.connection?.close();
    this.connection = undefined;
  }

  private async attempt(to: string, mail: Buffer): Promise<SendResult> {
    const obstacle = await this.connect();
    const { connection } = this;
    if (obstacle !== undefined || !connection)
      return obstacle ?? { outcome: 'blocked', detail: '连接已关闭' };
    // It is read only once the server has asked for it. Until then nothing can have been delivered.
    const progress = { begun: false };
    const content = Readable.from(
      (function* () {
        progress.begun = true;
        yield mail;
      })(),
      { objectMode: false },
    );
    const envelope = { from: this.access.settings.fromAddress, to: [to], size: mail.length };
    try {
      await this.step(connection, (done) => connection.send(envelope, content, done));
      return { outcome: 'accepted', receiptId: null };
    } catch (thrown) {
      const error = thrown as SmtpError;
      const { responseCode = 0, command } = error;
      if (
        responseCode >= 500 &&
        responseCode !== SIGN_IN_FIRST &&
        (command === 'RCPT TO' || command === 'DATA')
      ) {
        await this.step(connection, (done) => connection.reset(done)).catch(() => this.close());

        return {
          outcome: 'refused',
          detail: `发信服务器拒收：${this.quote(error)}`,
          code: statusOf(error),
        };
      }
      this.close();
      if (!progress.begun || responseCode >= 400) return this.unsent(error);
      return {
        outcome: 'unknown',
        detail: '邮件已交出，但发信服务器没有答复，可能已经发出；为免重复，不再重发',
      };
    }
  }

  /** A connection reports some failures to the callback, and others only as events. */
  private step(
    connection: SMTPConnection,
    start: (done: (error?: Error | null) => void) => void,
  ): Promise<void> {
    return new Promise((resolve, reject) => {
      const done = (error?: Error | null): void => {
        connection.off('error', done).off('end', ended);
        if (error) reject(error);
        else resolve();
      };
      // After the callback, if that has a better cause to give.
      const ended = (): void => void setImmediate(done, new Error('Connection closed'));
      connection.once('error', done).once('end', ended);
      start(done);
    });
  }

  /** A server may repeat what it was sent. */
  private quote({ response, message }: SmtpError): string {
    const { secret, settings } = this.access;
    const encoded = [secret, `\0${settings.user ?? ''}\0${secret}`].map((text) =>
      Buffer.from(text).toString('base64'),
    );
    return scrubLine(response ?? message, 200, secret ? [secret, ...encoded] : []);
  }

  /** Any 4xx means later, and on a new connection: providers count by minute, by day and by connection. */
  private unsent(error: SmtpError): Unsent {
    const { responseCode = 0 } = error;
    return responseCode >= 400 && responseCode < 500
      ? { outcome: 'deferred', detail: `发信服务器暂时拒收：${this.quote(error)}` }
      : { outcome: 'blocked', detail: this.explain(error) };
  }

  private explain(error: SmtpError): string {
    const [, limit] = /^Message size larger than allowed (\d+)/.exec(error.message) ?? [];
    if (limit)
      return `发信服务器只收 ${formatSize(Number(limit))} 以内的邮件，而附件编码后会大三分之一；请取消这次发送，减小附件后重发`;
    // OpenSSL's words for a plain-text answer to its greeting.
    if (/wrong version number|packet length too long/.test(error.message))
      return '这个端口不使用 SSL/TLS 加密，请换端口（通常是 465），或改用 STARTTLS';
    const cause =
      error.responseCode === SIGN_IN_FIRST
        ? '发信服务器要求先登录或加密，请检查登录账号和加密方式'
        : CAUSES.get(error.code ?? '');
    return `${cause ?? '连不上发信服务器，请检查地址、端口和加密方式'}（${this.quote(error)}）`;
  }
}
