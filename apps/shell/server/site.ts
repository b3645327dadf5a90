import { today } from '@qmc/contract';
import { findUpload, readPolicy, readSetting, route, sendUpload, writeSetting } from '@qmc/server-kit';
import type { Context, Route, WriteContext } from '@qmc/server-kit';
import {
  API_PATHS,
  DEFAULT_TITLE,
  getLogo,
  IDENTITY_PROVIDERS,
  loadSite,
  LOGO_RESOURCE,
  siteSetting,
  SSO_PATH,
} from '../contract';
import type { Site } from '../contract';
import { providersSetUp } from '../services/identities';

export async function readSite({ db }: Context): Promise<Site> {
  const read = async (part: Parameters<typeof siteSetting>[0]): Promise<string> =>
    (await readSetting(db, siteSetting(part))) ?? '';
  const { allowRemember, passwordLength, passwordKinds } = await readPolicy(db);
  const logo = await read('logo');
  return {
    title: (await read('title')) || DEFAULT_TITLE,
    logo: logo && `${API_PATHS.logo}/${logo}`,
    footerTxt: (await read('footerTxt')) || `© ${today().slice(0, 4)} 质量管理与认证协会 版权所有`,
    caseNumber: await read('caseNumber'),
    caseNumbers: await read('caseNumbers'),
    allowRemember,
    passwordLength,
    passwordKinds,
    providers: providersSetUp().map((name) => ({
      label: IDENTITY_PROVIDERS[name],
      path: `${SSO_PATH}/${name}`,
    })),
  };
}

export async function fillDemoSite({ db }: WriteContext): Promise<void> {
  await writeSetting(db, siteSetting('footerTxt'), '© 示例质量协会 版权所有');
  await writeSetting(db, siteSetting('caseNumber'), '示ICP备00000000号');
  await writeSetting(db, siteSetting('caseNumbers'), '示公网安备00000000000000号');
}

export const siteRoutes: Route[] = [
  route(loadSite, (_input, call) => readSite(call)),
  route(getLogo, async ({ name }, call) => sendUpload(call, await findUpload(call, LOGO_RESOURCE, name)), {
    produces: 'image/*',
  }),
];
