import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { LoopbackService } from '../../server/testing/loopback';

const CORP = 'corp-example';
const AGENT = 1000002;
const SECRET = 'example-app-secret-4f1c';
const fail = (errcode) => ({ errcode, errmsg: `refused, with ${SECRET}` });
const ok = (more = {}) => ({ errcode: 0, errmsg: 'ok', ...more });

/** Stands in for WeCom and DingTalk, with the replies and refusals that their documents describe. */
export class OfficeService extends LoopbackService {
  members = ['ZhangSan', 'LiSi'];
  /** Who scans the code, or holds the phone. Undefined declines. */
  user = 'ZhangSan';
  /** Each message that was taken: `{vendor, to, content}`. */
  messages = [];
  /** An `errcode` for every message. */
  sendError = 0;
  /** May hold back the answer to a message that was taken. */
  onSend: () => unknown = () => undefined;
  tokens = new Set();
  private codes = new Map();
  private results = [];

  get settings() {
    return {
      QMC_WECOM_URL: this.url,
      QMC_WECOM_CORP_ID: CORP,
      QMC_WECOM_AGENT_ID: String(AGENT),
      QMC_WECOM_SECRET: SECRET,
      QMC_DINGTALK_URL: this.url,
      QMC_DINGTALK_CORP_ID: CORP,
      QMC_DINGTALK_AGENT_ID: String(AGENT),
      QMC_DINGTALK_CLIENT_ID: 'ding-example',
      QMC_DINGTALK_CLIENT_SECRET: SECRET,
    };
  }

  private isMember(id) {
    return this.members.some((each) => each.toLowerCase() === id.toLowerCase());
  }

  private spend(code) {
    const user = this.codes.get(code);
    this.codes.delete(code);
    return user;
  }

  private newToken(isRight, errcode) {
    const token = randomUUID();
    this.tokens.add(token);
    return isRight ? ok({ access_token: token, expires_in: 7200 }) : fail(errcode);
  }

  /** By path: what a sign-in page demands, and the name under which it returns the code. */
  private pages = {
    '/wwlogin/sso/login': [{ login_type: 'CorpApp', appid: CORP, agentid: String(AGENT) }, 'code'],
    '/connect/oauth2/authorize': [
      { appid: CORP, response_type: 'code', scope: 'snsapi_base', agentid: String(AGENT) },
      'code',
    ],
    '/oauth2/auth': [
      { client_id: 'ding-example', response_type: 'code', scope: 'openid corpid', prompt: 'consent' },
      'authCode',
    ],
  };

  private open = {
    '/cgi-bin/gettoken': ({ corpid, corpsecret }) =>
      this.newToken(corpid === CORP && corpsecret === SECRET, 40001),
    '/gettoken': ({ appkey, appsecret }) =>
      this.newToken(appkey === 'ding-example' && appsecret === SECRET, 40089),
    '/v1.0/oauth2/userAccessToken': ({ clientSecret, code, grantType }) => {
      const user = clientSecret === SECRET && grantType === 'authorization_code' && this.spend(code);
      if (!user) return { status: 400, code: 'invalidParameter.authCode.notFound', message: 'No such code' };
      return { accessToken: `of-${user}`, expireIn: 7200, corpId: user === 'Stranger' ? 'corp-other' : CORP };
    },
    '/v1.0/contact/users/me': (_input, headers) => ({
      unionId: headers['x-acs-dingtalk-access-token'].replace('of-', 'union-'),
    }),
  };

  private withToken = {
    '/cgi-bin/auth/getuserinfo': ({ code }) => {
      const user = this.spend(code);
      if (!user) return fail(40029);
      return ok(this.isMember(user) || user.includes('/') ? { userid: user } : { openid: `open-${user}` });
    },
    '/cgi-bin/message/send': async ({ touser, agentid, text: { content } }) => {
      if (this.sendError || agentid !== AGENT) return fail(this.sendError || 40056);
      if (!this.isMember(touser)) return { ...fail(81013), invaliduser: touser };
      this.messages.push({
        vendor: 'wecom',
        to: touser,
        content: String(Buffer.from(content).subarray(0, 2048)),
      });
      await this.onSend();
      return ok({ msgid: randomUUID() });
    },
    '/topapi/user/getbyunionid': ({ unionid }) => {
      const userid = unionid.replace('union-', '');
      return this.isMember(userid) ? ok({ result: { contact_type: 0, userid } }) : fail(60121);
    },
    '/topapi/message/corpconversation/asyncsend_v2': async ({ agent_id, userid_list: to, msg }) => {
      if (this.sendError || agent_id !== AGENT || Buffer.byteLength(JSON.stringify(msg)) > 2048)
        return fail(this.sendError || 40035);
      const { content } = msg.text;
      const isRepeat = this.messages.some(
        (each) => each.vendor === 'dingtalk' && each.to === to && each.content === content,
      );
      const list = !this.isMember(to)
        ? 'invalid_user_id_list'
        : isRepeat
          ? 'forbidden_user_id_list'
          : 'unread_user_id_list';
      if (list === 'unread_user_id_list') this.messages.push({ vendor: 'dingtalk', to, content });
      await this.onSend();
      return ok({ task_id: this.results.push({ failed_user_id_list: [], [list]: [to] }) });
    },
    '/topapi/message/corpconversation/getsendresult': ({ task_id }) =>
      ok({ send_result: this.results[task_id - 1] }),
  };

  /** The app's chat, in which each address is a link. */
  private chat() {
    const linked = ({ content }) =>
      `<p style="white-space:pre-wrap">${content.replace(/http\S+/g, '<a href="$&">$&</a>')}</p>`;
    return `<!doctype html><meta charset="utf-8">${this.messages.map(linked).join('')}`;
  }

  protected async answer({ pathname, searchParams }, request, response) {
    const query = Object.fromEntries(searchParams);
    if (pathname === '/chat')
      return response.writeHead(200, { 'content-type': 'text/html' }).end(this.chat());
    if (this.pages[pathname]) {
      const [demands, name] = this.pages[pathname];
      if (
        Object.keys(demands).some((key) => query[key] !== demands[key]) ||
        !/^[a-z\d]{1,128}$/i.test(query.state)
      )
        return response.writeHead(400).end();
      const code = randomUUID();
      this.codes.set(code, this.user);
      const back = new URLSearchParams({ ...(this.user && { [name]: code }), state: query.state });
      return response.writeHead(302, { location: `${query.redirect_uri}?${back}` }).end();
    }
    const input = { ...query, ...JSON.parse((await text(request)) || '{}') };
    const handle =
      this.open[pathname] ??
      (this.tokens.has(query.access_token) ? this.withToken[pathname] : () => fail(42001));
    const { status = 200, ...reply } = (await handle?.(input, request.headers)) ?? { status: 404 };
    return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  }
}
