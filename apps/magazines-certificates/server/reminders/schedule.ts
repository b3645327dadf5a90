import { addDays, daysBetween, formatInstant, startOfDay, today } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { messengerOf } from '@qmc/notices-banners/services';
import { heldSince, rowsFound } from '@qmc/records/server';
import {
  announce,
  audit,
  DAY,
  findAccount,
  loadActor,
  newId,
  readSetting,
  Refusal,
  route,
  scopeOf,
  timestamp,
  writeSetting,
} from '@qmc/server-kit';
import type { Context, Handle, Route, TileSource, WriteContext } from '@qmc/server-kit';
import {
  certificate,
  CERTIFICATES_PAGE,
  CURRENT,
  MAX_REMINDED,
  REMIND,
  REMINDER_CHANNELS,
  REMINDER_KINDS,
  REPEAT_DAYS,
  selectReminderSchedule,
  updateReminderSchedule,
} from '../../contract';
import type { ReminderKind, ReminderSchedule } from '../../contract';
import { compose } from './compose';
import { pastReminders } from './past';
import { sendReminder } from './send';
import { wordingOf } from './wording';

const SETTING = 'reminderSchedule';

/** It runs as the account that saved it last. */
type Stored = OutputOf<typeof selectReminderSchedule> & { accountId?: string | null };

const OFF: Stored = { kinds: [], channel: 'mail', days: [180, 90, 30], ranOn: null, problem: null };

// Hours in Shanghai. Nobody wants an SMS at night.
const [FIRST_HOUR, LAST_HOUR] = [9, 17];

async function readSchedule({ db }: Context): Promise<Stored> {
  const stored = await readSetting(db, SETTING);
  return stored ? (JSON.parse(stored) as Stored) : OFF;
}

async function changeSchedule(context: WriteContext, change: Partial<Stored>): Promise<void> {
  await context.lock(SETTING);
  await writeSetting(context.db, SETTING, JSON.stringify({ ...(await readSchedule(context)), ...change }));
  await announce(context, certificate.name);
}

/** Those with no reminder since their nearest stage began. So a day on which no server ran is made up for. */
async function dueToday(context: Context, kind: ReminderKind, days: readonly number[]): Promise<string[]> {
  const { field } = REMINDER_KINDS[kind];
  const filters = {
    status: [...CURRENT],
    [field]: { from: today(), to: addDays(today(), Math.max(...days)) },
  };
  const rows = await rowsFound(context, certificate, { filters })
    .select(['id', field])
    .orderBy(field)
    .$castTo<Record<string, string>>()
    .execute();
  const due: string[] = [];
  for (let at = 0; at < rows.length && due.length < MAX_REMINDED; at += MAX_REMINDED) {
    const batch = rows.slice(at, at + MAX_REMINDED);
    const lately = timestamp(-REPEAT_DAYS * DAY);
    const lastTried = new Map(
      (
        await pastReminders(
          context,
          batch.map(({ id }) => String(id)),
        )
      )
        // One that failed is tried again, but not every day.
        .filter((past) => past.kind === kind && (!past.outcome.failed || past.createdAt > lately))
        .map(({ certificateId, dueOn, createdAt }) => [`${certificateId} ${dueOn}`, createdAt]),
    );
    for (const { id = '', [field]: dueOn = '' } of batch) {
      const stage = Math.min(...days.filter((each) => each >= daysBetween(today(), dueOn)));
      if ((lastTried.get(`${id} ${dueOn}`) ?? '') < startOfDay(addDays(dueOn, -stage))) due.push(id);
    }
  }
  return due.slice(0, MAX_REMINDED);
}

async function senderOf(system: Handle, { accountId }: Stored): Promise<Handle> {
  const account = await findAccount(system.db, { id: accountId ?? '' });
  const actor = account && (await loadActor(system.db, system.catalog, account));
  if (!actor || !scopeOf(actor, REMIND).all)
    throw new Refusal(409, '设置它的账号已停用或没有了权限，请在“提醒 › 定时提醒”中重新保存');
  // Without a request's id, its job would be taken for a command's, which no server runs.
  const as = { actor, origin: { ...system.origin, requestId: newId() } };
  return { ...system, ...as, write: (work) => system.write((context) => work({ ...context, ...as })) };
}

async function remind(system: Handle, kind: ReminderKind, schedule: Stored): Promise<void> {
  const { channel, days } = schedule;
  // The renewals and reminders since the backup are missing.
  if (await heldSince(system, certificate.name))
    throw new Refusal(409, '系统从备份恢复过，证书核对完成后才会继续');
  const sender = await senderOf(system, schedule);
  const ids = await dueToday(sender, kind, days);
  if (ids.length === 0) return;
  const [draft, horizon] = [{ kind, channel, ids }, Math.max(...days)];
  const { letters } = await messengerOf(sender).check(
    sender,
    (await compose(sender, draft, horizon)).mailing,
  );
  // Instances that get here together are kept apart as two clerks would be.
  if (letters.some(({ obstacle }) => obstacle === null))
    await sendReminder(sender, { ...draft, requestKey: newId() }, horizon);
}

/** Once a day. What stops it is tried again each hour, and stands on the home page meanwhile. */
export async function runSchedule(system: Handle): Promise<void> {
  const schedule = await readSchedule(system);
  const hour = Number(formatInstant(new Date()).slice(11, 13));
  if (schedule.kinds.length === 0 || schedule.ranOn === today() || hour < FIRST_HOUR || hour > LAST_HOUR)
    return;
  let problem: string | null = null;
  for (const kind of schedule.kinds)
    await remind(system, kind, schedule).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
    });
  await system.write(async (context) => {
    if ((await readSchedule(context)).ranOn !== today())
      await changeSchedule(context, { problem, ...(problem === null && { ranOn: today() }) });
  });
}

async function checkSchedule(handle: Handle, { kinds, channel }: ReminderSchedule): Promise<void> {
  if (!scopeOf(handle.actor, REMIND).all)
    throw new Refusal(403, '定时提醒发给全部持证企业，须由数据范围是全部的同事设置');
  const messenger = messengerOf(handle);
  const templates = await messenger.templates(handle, channel);
  for (const kind of kinds) {
    const problem =
      (await messenger.obstacle(handle, channel))?.message ??
      wordingOf({ kind, channel }, templates).problems[0];
    if (problem) throw new Refusal(409, problem);
  }
}

export const scheduleRoutes: Route[] = [
  route(selectReminderSchedule, (_input, call) => readSchedule(call)),
  route(updateReminderSchedule, async (schedule, call) => {
    await checkSchedule(call, schedule);
    const { kinds, channel, days } = schedule;
    const what = kinds.map((kind) => REMINDER_KINDS[kind].label).join('、');
    await call.write(async (context) => {
      await changeSchedule(context, { ...schedule, accountId: call.actor.id, ranOn: null, problem: null });
      const summary = what
        ? `开启定时提醒：提前 ${days.join('、')} 天用${REMINDER_CHANNELS[channel].label}发送${what}`
        : '关闭定时提醒';
      await audit(context, { action: 'update', resource: certificate.name, summary });
    });
    return null;
  }),
];

export const scheduleAlert: TileSource = {
  permission: REMIND,
  async tiles(context) {
    const { problem } = await readSchedule(context);
    return problem
      ? [{ kind: 'alert', label: `定时提醒没有发出：${problem}`, count: 1, address: CERTIFICATES_PAGE }]
      : [];
  },
};
