import { today } from '@qmc/contract';
import { announce, audit, readSetting, route, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { loadSite } from '../contract';
import type { Site } from '../contract';

export async function readSite({ db }: Context): Promise<Site> {
  const read = async (name: keyof Site): Promise<string> => (await readSetting(db, `site.${name}`)) ?? '';
  return {
    footerTxt: (await read('footerTxt')) || `© ${today().slice(0, 4)} 质量管理与认证协会 版权所有`,
    caseNumber: await read('caseNumber'),
    caseNumbers: await read('caseNumbers'),
  };
}

/** An empty value returns a part to its default. */
export async function changeSite(context: WriteContext, changes: Partial<Site>): Promise<void> {
  for (const [name, value] of Object.entries(changes)) await writeSetting(context.db, `site.${name}`, value);
  await audit(context, {
    action: 'update',
    resource: 'site',
    summary: `修改页脚：${Object.values(changes).join('，')}`,
  });
  await announce(context, loadSite.resource);
}

export const siteRoute = route(loadSite, (_input, call) => readSite(call));
