import {
  audit,
  changesBetween,
  invalidField,
  readOutlet,
  route,
  writeOutlet,
  writeRoute,
} from '@qmc/server-kit';
import type { OutletSettings, Route, WriteContext } from '@qmc/server-kit';
import { OUTLET_FIELDS, outletApi } from '../../contract';

const LABELS = { enabled: '对外接口', ...OUTLET_FIELDS };

function shown(settings: OutletSettings): Record<string, string | number | null> {
  return { ...settings, enabled: settings.enabled ? '开启' : '关闭' };
}

async function changeOutlet(context: WriteContext, given: Partial<OutletSettings>): Promise<OutletSettings> {
  if (given.address && /[?#]/.test(given.address)) throw invalidField('address', '对外地址不能带 ? 或 #');
  await context.lock('outlet');
  const before = await readOutlet(context.db);
  const after = { ...before, ...given };
  after.address &&= after.address.replace(/\/+$/, '');
  const changes = changesBetween(LABELS, shown(before), shown(after));
  if (changes.length === 0) return before;
  await writeOutlet(context.db, after);
  const summary =
    before.enabled === after.enabled ? '修改对外接口的设置' : `${String(shown(after).enabled)}对外接口`;
  await audit(context, { action: 'update', resource: 'outlet', summary, changes });
  return after;
}

export const settingsRoutes: Route[] = [
  route(outletApi.read, (_input, { db }) => readOutlet(db)),
  writeRoute(outletApi.update, changeOutlet),
];
