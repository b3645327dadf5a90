import { hashSecret } from '@qmc/server-kit';

/** Calls the server over HTTP, as a script with an API token does. */
export class Client {
  constructor(
    protected server,
    public token?,
  ) {}

  protected extras() {
    return {};
  }

  async send(method, url, payload?, headers = {}) {
    const response = await this.server.app.inject({
      method,
      url,
      payload,
      headers: { ...(this.token && { 'Authentication-Token': this.token }), ...headers },
      ...this.extras(),
    });
    const json = String(response.headers['content-type']).includes('json') ? response.json() : undefined;
    return { status: response.statusCode, ...json, json, response };
  }

  get(url, headers?) {
    return this.send('GET', url, undefined, headers);
  }

  post(url, payload = {}, headers?) {
    return this.send('POST', url, payload, headers);
  }

  /** The data of a call that must succeed. */
  async data(url, payload?) {
    const reply = await this.post(url, payload);
    if (reply.code !== 0) throw new Error(`${url} answered ${reply.status}: ${reply.msg}`);
    return reply.data;
  }
}

/** Keeps cookies, and signs in as the login page does. */
export class Browser extends Client {
  cookies = {};

  constructor(
    server,
    private address = '192.0.2.1',
  ) {
    super(server);
  }

  protected extras() {
    return { cookies: this.cookies, remoteAddress: this.address };
  }

  async send(...args) {
    const reply = await super.send(...args);
    for (const { name, value } of reply.response.cookies) this.cookies[name] = value;
    return reply;
  }

  /** Fetches a captcha and looks its answer up. */
  async captcha() {
    await this.post('/api/code/getVerify');
    const hashes = Object.values(this.cookies).map(hashSecret);
    return (await this.server.db.selectFrom('captcha').selectAll().orderBy('id', 'desc').execute()).find(
      ({ keyHash }) => hashes.includes(keyHash),
    ).answer;
  }

  async signIn(longinName, passWord, fields = {}) {
    const form = new URLSearchParams({
      longinName,
      passWord,
      code: fields.code ?? (await this.captcha()),
      ...fields,
    });
    const reply = await this.post('/api/user/login', form.toString(), {
      'content-type': 'application/x-www-form-urlencoded',
      userId: '',
    });
    if (reply.code === 0) this.token = reply.data.token;
    return reply;
  }
}
