import type { Change } from '@qmc/contract';
import { announce, audit, readPolicy, readSetting, Refusal, writeSetting } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { loadSite, SITE_TEXTS, siteSetting } from '@qmc/shell/contract';
import { loadSettings, SETTING_LABELS, settingText } from '../../contract/settings';
import type { SettingName, Settings } from '../../contract/settings';
import { changePolicy } from './change-policy';

export const SETTINGS_LOCK = 'settings';

export async function readSettings({ db }: Context): Promise<Settings> {
  const texts = { title: '', footerTxt: '', caseNumber: '', caseNumbers: '' };
  for (const name of SITE_TEXTS) texts[name] = (await readSetting(db, siteSetting(name))) ?? '';
  return { ...texts, ...(await readPolicy(db)) };
}

/** Audits a change, and tells the open consoles. */
export async function publish(context: WriteContext, changes: readonly Change[]): Promise<void> {
  const { resource } = loadSettings;
  const summary = `修改系统设置：${changes.map(({ label }) => label).join('、')}`;
  await audit(context, { action: 'update', resource, summary, changes });
  await announce(context, loadSite.resource);
  await announce(context, resource);
}

/** Takes checked values. One that somebody else has changed since it was `seen` is refused, with all the rest. */
export async function changeSettings(
  context: WriteContext,
  changes: Partial<Settings>,
  seen: Partial<Settings> = {},
): Promise<Settings> {
  await context.lock(SETTINGS_LOCK);
  const before = await readSettings(context);
  const after = { ...before, ...changes };
  const changed = (Object.keys(changes) as SettingName[]).filter((name) => after[name] !== before[name]);
  if (changed.length === 0) return before;

  const fields = changed
    .filter((name) => name in seen && seen[name] !== before[name])
    .map((name) => ({
      field: `changes.${name}`,
      message: `${SETTING_LABELS[name]}刚被别人改为“${settingText(name, before[name]) ?? '默认'}”`,
    }));
  if (fields.length > 0) {
    const message = fields.map((problem) => problem.message).join('；');
    throw new Refusal(409, message, { reason: 'stale', fields, current: before });
  }

  const texts = SITE_TEXTS.filter((name) => changed.includes(name));
  for (const name of texts) await writeSetting(context.db, siteSetting(name), after[name]);
  const rules = changed.filter((name) => !texts.some((text) => text === name));
  if (rules.length > 0)
    await changePolicy(context, Object.fromEntries(rules.map((name) => [name, after[name]])));
  await publish(
    context,
    changed.map((field) => ({
      field,
      label: SETTING_LABELS[field],
      before: settingText(field, before[field]),
      after: settingText(field, after[field]),
    })),
  );
  return after;
}
