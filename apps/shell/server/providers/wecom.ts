import * as z from 'zod/mini';
import { IDENTITY_PROVIDERS } from '../../contract';
import { addressAt, appCourier, callApp, codeIn } from './office-app';
import type { OfficeApp } from './office-app';
import { ProviderFailure } from './provider';
import type { IdentityProvider } from './provider';
import { providerSetting } from './settings';

const API = 'https://qyapi.weixin.qq.com/cgi-bin';

const app: OfficeApp = {
  label: IDENTITY_PROVIDERS.wecom,
  base: 'QMC_WECOM_URL',
  tokenAddress: () =>
    addressAt(app, `${API}/gettoken`, {
      corpid: providerSetting('QMC_WECOM_CORP_ID'),
      corpsecret: providerSetting('QMC_WECOM_SECRET'),
    }),
  errors: {
    [-1]: ['unavailable', '系统繁忙'],
    40001: ['unavailable', '不接受本系统配置的应用密钥'],
    40013: ['unavailable', '不接受本系统配置的企业 ID'],
    40029: ['refused', '的授权码无效或已用过'],
    42003: ['refused', '的授权码已过期'],
    45009: ['unavailable', '的调用次数超过了限额'],
    45033: ['unavailable', '的并发调用超过了限额'],
    50001: ['unavailable', '的可信域名里没有本系统'],
    60020: ['unavailable', '的可信 IP 里没有本服务器'],
    81013: ['refused', '里没有这个成员，或其不在应用的可见范围内'],
  },
};

export const wecom: IdentityProvider = {
  app: /wxwork/i,
  signInAddress({ callback, state }, isInApp) {
    const appid = providerSetting('QMC_WECOM_CORP_ID');
    const agentid = providerSetting('QMC_WECOM_AGENT_ID');
    return Promise.resolve(
      isInApp
        ? // This page checks the order of its parameters.
          addressAt(app, 'https://open.weixin.qq.com/connect/oauth2/authorize#wechat_redirect', {
            appid,
            redirect_uri: callback,
            response_type: 'code',
            scope: 'snsapi_base',
            state,
            agentid,
          })
        : addressAt(app, 'https://login.work.weixin.qq.com/wwlogin/sso/login', {
            login_type: 'CorpApp',
            appid,
            agentid,
            redirect_uri: callback,
            state,
          }),
    );
  },
  async identify(_visit, query) {
    const { userid } = await callApp(
      app,
      `${API}/auth/getuserinfo`,
      { query: { code: codeIn(app, query, 'code') } },
      z.object({ userid: z.optional(z.string()) }),
    );
    // A member of a connected company is named <its id>/<their id>.
    if (!userid || userid.includes('/')) throw new ProviderFailure('outsider', '您不是本单位企业微信的成员');
    return userid;
  },
};

const sentSchema = z.object({ invaliduser: z.optional(z.string()), unlicenseduser: z.optional(z.string()) });

export const wecomCourier = appCourier('wecom', async (touser, text) => {
  // WeCom would make a link of an <a> in a user's title.
  const content = text.replaceAll('<', '＜').replaceAll('>', '＞');
  const body = {
    touser,
    agentid: Number(providerSetting('QMC_WECOM_AGENT_ID')),
    msgtype: 'text',
    text: { content },
  };
  const { invaliduser, unlicenseduser } = await callApp(app, `${API}/message/send`, { body }, sentSchema);
  if (invaliduser) throw new ProviderFailure('refused', '这个成员不在企业微信应用的可见范围内');
  if (unlicenseduser) throw new ProviderFailure('refused', '这个成员没有企业微信的接口许可');
  return null;
});
