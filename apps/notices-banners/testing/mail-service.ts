import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

/** A real SMTP server on loopback, which keeps what it is given. */
export class MailService {
  readonly user = 'office';
  readonly password = 'plum blossom 授权码 7';
  /** Each mail whose content has arrived, answered or not. */
  received = [];
  /** Every password that anybody has tried. */
  passwords = [];
  /** Reply codes by sender or recipient. */
  refusals = new Map();
  /** May hold back the answer to a mail that has arrived, or return `drop` to hang up without one. */
  onMail: (mail) => unknown = () => undefined;
  /** After so many mails, a connection is told to go. */
  mailsPerConnection = Infinity;
  port = 0;
  private server;

  async start(options = {}) {
    const check = ({ address }, done) =>
      done(
        this.refusals.has(address) ? refusal(this.refusals.get(address), `<${address}> refused`) : undefined,
      );
    this.server = new SMTPServer({
      logger: false,
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 50,
      onAuth: ({ username, password }, _session, done) => {
        this.passwords.push(password);
        if (username === this.user && password === this.password) done(null, { user: username });
        // As a careless server might.
        else done(refusal(535, `${password} is wrong`));
      },
      onMailFrom: (from, session, done) =>
        session.transaction > this.mailsPerConnection
          ? done(refusal(421, 'Too many mails'))
          : check(from, done),
      onRcptTo: (to, _session, done) => check(to, done),
      onData: async (stream, { id, envelope }, done) => {
        const mail = { to: envelope.rcptTo.map(({ address }) => address), raw: await buffer(stream) };
        this.received.push(mail);
        if ((await this.onMail(mail)) !== 'drop') return done();
        [...this.server.connections].find((each) => each.id === id)._socket.destroy();
      },
      ...options,
    });
    // A client that is killed resets its connections.
    this.server.on('error', () => undefined);
    this.server.server.on('connection', (socket) => socket.setNoDelay(true));
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.server.address().port;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  get settings() {
    const { port, user, password: secret } = this;
    const from = { fromAddress: 'office@example.com', fromName: '示例协会' };
    return {
      host: '127.0.0.1',
      port,
      security: 'none',
      user,
      secret,
      ...from,
      timeoutSeconds: 30,
      perMinute: 60_000,
    };
  }

  get recipients() {
    return this.received.flatMap(({ to }) => to);
  }

  /** As a mail program reads it. */
  read({ raw }) {
    return simpleParser(raw);
  }

  mailTo(address) {
    return this.read(this.received.find(({ to }) => to.includes(address)));
  }
}
