import { addDays, today } from '@qmc/contract';
import { reachedBy, rowsFound, statusToday } from '@qmc/records/server';
import { DAY, Refusal, timestamp } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import {
  certificate,
  CURRENT,
  DUE_DAYS,
  MAX_REMINDED,
  REMIND,
  REMINDER_KINDS,
  REPEAT_DAYS,
} from '../../contract';
import type { ReminderDraft, ReminderKind, ReminderRow } from '../../contract';
import { pastReminders } from './past';
import { reminderTables } from './tables';

/** A chosen certificate, before its holder's address is looked at. */
export interface Candidate extends Omit<ReminderRow, 'address'> {
  enterpriseId: string;
  level: string;
  scheme: string;
  issuer: string | null;
  isRepeat: boolean;
}

async function chosenIds(context: Context, { ids, keyword, filters }: ReminderDraft): Promise<string[]> {
  const found = rowsFound(context, certificate, { keyword, filters });
  const rows = await (ids ? found.where('id', 'in', ids) : found)
    .select('id')
    .limit(MAX_REMINDED + 1)
    .execute();
  if (rows.length > MAX_REMINDED)
    throw new Refusal(422, `一次最多提醒 ${MAX_REMINDED} 张证书，请先按有效期或认证方案筛选`);
  return rows.map(({ id }) => String(id));
}

function whyNotDue(
  kind: ReminderKind,
  { status, dueOn, reached }: { status: string; dueOn: string | null; reached: number },
  dueDays: number,
): string | null {
  const states: Record<string, string> = certificate.fields.status.options;
  if (!reached) return '不在您的数据范围内';
  if (!CURRENT.some((state) => state === status)) return `证书不再有效（${states[status] ?? status}）`;
  if (dueOn === null) return '没有待做的监督审核';
  if (dueOn <= addDays(today(), dueDays)) return null;
  return `${dueDays} 天内${kind === 'expiry' ? '不会到期' : '不需要监督审核'}`;
}

/** The most urgent first. */
export async function candidatesOf(
  context: Context,
  draft: ReminderDraft,
  dueDays = DUE_DAYS,
): Promise<Candidate[]> {
  const { kind, again } = draft;
  const { field } = REMINDER_KINDS[kind];
  const ids = await chosenIds(context, draft);
  const reached = reachedBy(context.actor, REMIND, certificate.name);
  const rows = await reminderTables(context)
    .selectFrom('certificate')
    .innerJoin('scheme', 'scheme.id', 'certificate.schemeId')
    .select(['certificate.id as certificateId', 'number', 'holderName', 'enterpriseId', 'level'])
    .select([
      'scheme.issuer',
      sql<string>`scheme_name`.as('scheme'),
      sql.ref<string | null>(field).as('dueOn'),
    ])
    .select(statusToday(certificate).as('status'))
    .select(sql<number>`case when ${reached} then 1 else 0 end`.as('reached'))
    .where('certificate.id', 'in', ['', ...ids])
    .orderBy(field, (by) => by.asc().nullsLast())
    .orderBy('number')
    .execute();
  const lastReminded = new Map(
    (await pastReminders(context, ids))
      .filter((past) => past.kind === kind && !past.outcome.failed)
      .map(({ certificateId, dueOn, createdAt }) => [`${certificateId} ${dueOn}`, createdAt]),
  );
  const lately = timestamp(-REPEAT_DAYS * DAY);
  return rows.map((row) => {
    const remindedAt = lastReminded.get(`${row.certificateId} ${String(row.dueOn)}`) ?? null;
    const notDue = whyNotDue(kind, row, dueDays);
    const isRepeat = notDue === null && remindedAt !== null && remindedAt > lately;
    const obstacle = isRepeat && !again ? `${REPEAT_DAYS} 天内已提醒过` : notDue;
    return { ...row, remindedAt, isRepeat, obstacle };
  });
}
