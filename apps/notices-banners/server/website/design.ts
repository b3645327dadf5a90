import type { InputOf, OutputOf } from '@qmc/contract';
import { contactLines } from '@qmc/outlet';
import { nameOf, permissionOf } from '@qmc/records/contract';
import { actionRules, applyAction, assertInScope, getRecord, obstacle } from '@qmc/records/server';
import type { Call, Context, WriteContext } from '@qmc/server-kit';
import { DEFAULT_SITE_COLOUR, platform } from '../../contract';
import type { SiteNavigation, websiteApi } from '../../contract';
import { columnsOf, siteTables } from '../sites/tables';
import type { SiteTables } from '../sites/tables';
import { visitOf } from './navigation';

async function platformRow(context: Context, id: string): Promise<SiteTables['platform']> {
  await getRecord(context, platform, id);
  return siteTables(context)
    .selectFrom('platform')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

export async function readDesign(
  { id }: { id: string },
  call: Call,
): Promise<OutputOf<typeof websiteApi.read>> {
  const site = await platformRow(call, id);
  const { address, navigation } = await visitOf(call, site, {});
  return {
    version: site.version,
    address: `${address}/`,
    colour: site.colour ?? DEFAULT_SITE_COLOUR,
    navigation: navigation.map(({ key, label, shown, links }) => ({
      key,
      label,
      shown,
      parts: links.map((link) => link.label),
      isEmpty: links.every(({ isEmpty }) => isEmpty),
    })),
  };
}

export async function designSite(
  context: WriteContext,
  { id, version, ...given }: InputOf<typeof websiteApi.design>,
): Promise<void> {
  const site = await platformRow(context, id);
  assertInScope(context, platform, permissionOf(platform, 'update'), site);
  const before = JSON.parse(site.navigation ?? '[]') as SiteNavigation;
  const { colour = site.colour ?? DEFAULT_SITE_COLOUR, navigation = before } = given;
  // An item that is not offered just now, such as directories that are switched off, stays hidden.
  const absent = before.filter(({ key, shown }) => !shown && !navigation.some((each) => each.key === key));
  const columns = await columnsOf(context).where('platformId', '=', id).execute();
  const labels = navigation.map(
    ({ key, shown }) => (columns.find((each) => each.id === key)?.name ?? key) + (shown ? '' : '（隐藏）'),
  );
  await applyAction(
    context,
    platform,
    'design',
    { id, version },
    { note: `主题色 ${colour}；导航：${labels.join('、') || '默认'}` },
  );
  await siteTables(context)
    .updateTable('platform')
    .set({ colour, navigation: JSON.stringify([...navigation, ...absent]) })
    .where('id', '=', id)
    .execute();
}

export const websiteActions = actionRules(platform, {
  openSite: {
    may: (_page, site) =>
      obstacle(
        contactLines(site).length === 0 &&
          `请先填写${nameOf(platform, site)}的联系电话、联系邮箱或联系地址：公示的异议要有地方可提`,
      ),
  },
});
