import type { OutputOf } from '@qmc/contract';
import { readOutlet, writeOutlet } from '@qmc/outlet';
import type { OutletSettings } from '@qmc/outlet';
import { audit, changesBetween, invalidField, registered, route, writeRoute } from '@qmc/server-kit';
import type { Context, Route, WriteContext } from '@qmc/server-kit';
import { OUTLET_FIELDS, outletApi } from '../../contract';

const LABELS = { enabled: '对外接口', directories: '公开的名录', ...OUTLET_FIELDS };

type Shown = OutputOf<typeof outletApi.read>;

function withDirectories({ catalog }: Context, settings: OutletSettings): Shown {
  const allDirectories = registered(catalog, 'siteSections').flatMap(({ path, label, directory }) =>
    directory ? { name: path, label, hint: directory } : [],
  );
  return { ...settings, allDirectories };
}

function shown({
  enabled,
  directories,
  allDirectories,
  ...rest
}: Shown): Record<string, string | number | null> {
  const labels = allDirectories.flatMap(({ name, label }) => (directories.includes(name) ? label : []));
  return { ...rest, enabled: enabled ? '开启' : '关闭', directories: labels.join('、') || null };
}

async function changeOutlet(context: WriteContext, given: Partial<OutletSettings>): Promise<Shown> {
  if (given.address && /[?#]/.test(given.address)) throw invalidField('address', '对外地址不能带 ? 或 #');
  await context.lock('outlet');
  const before = withDirectories(context, await readOutlet(context.db));
  const unknown = given.directories?.find(
    (name) => !before.allDirectories.some((each) => each.name === name),
  );
  if (unknown !== undefined) throw invalidField('directories', `没有“${unknown}”这个名录`);
  const after = { ...before, ...given };
  after.address &&= after.address.replace(/\/+$/, '');
  const changes = changesBetween(LABELS, shown(before), shown(after));
  if (changes.length === 0) return before;
  const { enabled, address, callsPerMinute, directories } = after;
  await writeOutlet(context.db, { enabled, address, callsPerMinute, directories });
  const summary =
    before.enabled === after.enabled ? '修改对外接口的设置' : `${String(shown(after).enabled)}对外接口`;
  await audit(context, { action: 'update', resource: 'outlet', summary, changes });
  return after;
}

export const settingsRoutes: Route[] = [
  route(outletApi.read, async (_input, call) => withDirectories(call, await readOutlet(call.db))),
  writeRoute(outletApi.update, changeOutlet),
];
