import type { InputOf, OutputOf } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { applyAction, assertInScope, getRecord } from '@qmc/records/server';
import type { Call, Context, WriteContext } from '@qmc/server-kit';
import { DEFAULT_SITE_COLOUR, platform, websiteApi } from '../../contract';
import type { SiteNavigation } from '../../contract';
import { siteTables } from '../sites/tables';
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
    navigation: navigation.map(({ label, shown, links }) => ({
      label,
      shown,
      parts: links.map((link) => link.label),
      isEmpty: links.every(({ isEmpty }) => isEmpty),
    })),
  };
}

export async function designSite(
  context: WriteContext,
  { id, version, colour, navigation }: InputOf<typeof websiteApi.design>,
): Promise<void> {
  const site = await platformRow(context, id);
  assertInScope(context, platform, permissionOf(platform, 'update'), site);
  // An item that is not offered just now, such as directories that are switched off, stays hidden.
  const absent = (JSON.parse(site.navigation ?? '[]') as SiteNavigation).filter(
    ({ label, shown }) => !shown && !navigation.some((each) => each.label === label),
  );
  const labels = navigation.map(({ label, shown }) => (shown ? label : `${label}（隐藏）`));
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
