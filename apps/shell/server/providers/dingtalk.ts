import { scrubLine } from '@qmc/server-kit';
import * as z from 'zod/mini';
import { IDENTITY_PROVIDERS } from '../../contract';
import type { Courier } from '../../services/courier';
import { addressAt, appCourier, askApp, callApp, codeIn, readReply } from './office-app';
import type { OfficeApp } from './office-app';
import { ProviderFailure } from './provider';
import type { IdentityProvider } from './provider';
import { providerSetting } from './settings';

const OLD_API = 'https://oapi.dingtalk.com';
const NEW_API = 'https://api.dingtalk.com/v1.0';
const MESSAGES = `${OLD_API}/topapi/message/corpconversation`;

const app: OfficeApp = {
  label: IDENTITY_PROVIDERS.dingtalk,
  base: 'QMC_DINGTALK_URL',
  tokenAddress: () =>
    addressAt(app, `${OLD_API}/gettoken`, {
      appkey: providerSetting('QMC_DINGTALK_CLIENT_ID'),
      appsecret: providerSetting('QMC_DINGTALK_CLIENT_SECRET'),
    }),
  errors: {
    [-1]: ['unavailable', '系统繁忙'],
    40089: ['unavailable', '不接受本系统配置的应用密钥'],
    60020: ['unavailable', '的服务器出口 IP 里没有本服务器'],
    60121: ['outsider', '的本单位通讯录里没有您'],
    90002: ['unavailable', '的调用次数超过了限额'],
    90018: ['unavailable', '的调用次数超过了限额'],
  },
};

/** The newer API refuses with a `code` in words, and an HTTP status. */
async function askNewApi<Reply>(
  path: string,
  schema: z.ZodMiniType<Reply>,
  body?: object,
  headers?: Record<string, string>,
): Promise<Reply> {
  const reply = await askApp(app, addressAt(app, NEW_API + path), body, headers);
  const refusal = z.safeParse(z.object({ code: z.string() }), reply);
  if (refusal.success)
    throw new ProviderFailure('refused', `钉钉不接受这次授权（${scrubLine(refusal.data.code, 80)}）`);
  return readReply(app, schema, reply);
}

const outsider = (): ProviderFailure =>
  new ProviderFailure('outsider', '您不是本单位钉钉的成员，或授权时选了别的组织');

export const dingtalk: IdentityProvider = {
  app: /DingTalk/i,
  signInAddress: ({ callback, state }) =>
    Promise.resolve(
      addressAt(app, 'https://login.dingtalk.com/oauth2/auth', {
        client_id: providerSetting('QMC_DINGTALK_CLIENT_ID'),
        redirect_uri: callback,
        response_type: 'code',
        scope: 'openid corpid',
        corpId: providerSetting('QMC_DINGTALK_CORP_ID'),
        state,
        prompt: 'consent',
      }),
    ),
  async identify(_visit, query) {
    const { accessToken, corpId } = await askNewApi(
      '/oauth2/userAccessToken',
      z.object({ accessToken: z.string(), corpId: z.optional(z.string()) }),
      {
        clientId: providerSetting('QMC_DINGTALK_CLIENT_ID'),
        clientSecret: providerSetting('QMC_DINGTALK_CLIENT_SECRET'),
        code: codeIn(app, query, 'authCode'),
        grantType: 'authorization_code',
      },
    );
    if (corpId !== providerSetting('QMC_DINGTALK_CORP_ID')) throw outsider();
    const { unionId } = await askNewApi('/contact/users/me', z.object({ unionId: z.string() }), undefined, {
      'x-acs-dingtalk-access-token': accessToken,
    });
    const { result } = await callApp(
      app,
      `${OLD_API}/topapi/user/getbyunionid`,
      { body: { unionid: unionId } },
      z.object({ result: z.object({ userid: z.string(), contact_type: z.optional(z.number()) }) }),
    );
    // 1 is an external contact.
    if (result.contact_type) throw outsider();
    return result.userid;
  },
};

const FAILURES = {
  invalid_user_id_list: '钉钉里没有这个成员',
  forbidden_user_id_list: '钉钉限制了发给这个成员的消息：次数太多，或内容重复',
  failed_user_id_list: '钉钉没能送达',
};
const agent = (): { agent_id: number } => ({ agent_id: Number(providerSetting('QMC_DINGTALK_AGENT_ID')) });

export const dingtalkCourier: Courier = {
  ...appCourier('dingtalk', async (userId, content) => {
    const body = { ...agent(), userid_list: userId, msg: { msgtype: 'text', text: { content } } };
    return String(
      (await callApp(app, `${MESSAGES}/asyncsend_v2`, { body }, z.object({ task_id: z.number() }))).task_id,
    );
  }),
  async failureOf(taskId) {
    const schema = z.object({ send_result: z.record(z.string(), z.unknown()) });
    const { send_result: lists } = await callApp(
      app,
      `${MESSAGES}/getsendresult`,
      { body: { ...agent(), task_id: Number(taskId) } },
      schema,
    );
    return Object.entries(FAILURES).find(
      ([name]) => Array.isArray(lists[name]) && lists[name].length > 0,
    )?.[1];
  },
};
