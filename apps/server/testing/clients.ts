import { hashSecret } from '@qmc/server-kit';
import { totpCode } from './authenticator';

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

  /** Posts a file as a browser's form does. */
  async upload(url, fileName, content, fields = {}) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.append(name, value);
    form.append('file', new Blob([content]), fileName);
    const encoded = new Response(form);
    const headers = { 'content-type': encoded.headers.get('content-type') };
    return this.post(url, Buffer.from(await encoded.arrayBuffer()), headers);
  }

  /** The sentences at the top of this user's home page. */
  async alerts() {
    const { tiles } = (await this.get('/api/user/dashboard')).data;
    return tiles.filter(({ kind }) => kind === 'alert').map(({ label }) => label);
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

  /** Signs in with the path of a login link. */
  async follow(link) {
    await this.get(link);
    this.token = this.cookies.TOEKN;
    return this;
  }

  async secondStep(code) {
    const reply = await this.post('/api/user/login/secondFactor', { code });
    if (reply.code === 0) this.token = reply.data.token;
    return reply;
  }

  /** Turns the second factor on, and returns its secret and recovery codes. */
  async enrol(password) {
    const { secret } = await this.data('/api/user/secondFactor/begin', { password });
    return { secret, ...(await this.data('/api/user/secondFactor/confirm', { code: totpCode(secret) })) };
  }
}
