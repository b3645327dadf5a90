import { addDays, MAX_PAGE_SIZE, today } from '@qmc/contract';
import { actionOf, textOf } from '@qmc/records/contract';
import type { Verb } from '@qmc/records/contract';
import { getRecord, listRecords, readTimeline } from '@qmc/records/server';
import { newId } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { certificate, surveillance } from '../../contract';
import type { Certificate, TimelineEntry } from '../../contract';
import { reminderEntries } from '../reminders/past';
import { certificateTables } from './tables';

type Entry = TimelineEntry & { id: string };

export async function noteEvent(
  context: WriteContext,
  { id }: Certificate,
  event: { action: Verb<typeof certificate> | 'issue'; happenedOn: string; reason: string; otherId?: string },
): Promise<void> {
  await certificateTables(context)
    .insertInto('certificateEvent')
    .values({ ...event, id: newId(), certificateId: id, accountId: context.actor.id })
    .execute();
}

async function eventsOf(context: Context, record: Certificate): Promise<Entry[]> {
  const events = await certificateTables(context)
    .selectFrom('certificateEvent as event')
    .leftJoin('account', 'account.id', 'event.accountId')
    .leftJoin('certificate as other', 'other.id', 'event.otherId')
    .select(['event.id', 'action', 'happenedOn', 'reason', 'otherId', 'other.number', 'account.name'])
    .where('certificateId', '=', record.id)
    .execute();
  return events.map(({ id, action, happenedOn, reason, otherId, number, name }) => ({
    id,
    action,
    label:
      action === 'issue'
        ? String(record.labels.origin)
        : `${otherId ? '已' : ''}${actionOf(certificate, action).label}`,
    happenedOn,
    note: reason,
    operator: name,
    other: otherId && number ? { id: otherId, number } : null,
  }));
}

async function auditsOf(context: Context, { id }: Certificate): Promise<Entry[]> {
  const { content } = await listRecords(context, surveillance, {
    filters: { certificateId: id },
    size: MAX_PAGE_SIZE,
  });
  return content.map((audit) => ({
    id: audit.id,
    action: 'audit',
    label: `监督审核${String(audit.labels.result)}`,
    happenedOn: audit.auditedOn,
    note:
      ['agencyId', 'evaluatorId', 'findings'].flatMap((name) => textOf(audit, name) ?? []).join('，') || null,
    operator: audit.updatedByName,
    other: null,
  }));
}

/** What nobody recorded, as it follows from the certificate's dates. */
function impliedBy(record: Certificate): Entry[] {
  const entry = (action: string, label: string, happenedOn: string): Entry => ({
    id: '',
    action,
    label,
    happenedOn,
    note: null,
    operator: null,
    other: null,
  });
  const ranOut = record.status === 'expired' || (record.changedOn ?? '') > record.expiresOn;
  return [
    ...(record.origin === 'imported'
      ? [
          entry('issue', '发证', record.issuedOn),
          { ...entry('import', '导入台账', today(new Date(record.createdAt))), id: record.id },
        ]
      : []),
    ...(ranOut ? [entry('expire', '过期', addDays(record.expiresOn, 1))] : []),
  ];
}

/** What happened to the certificate itself, in no order. */
export async function ownEntries(context: Context, record: Certificate): Promise<Entry[]> {
  return [...impliedBy(record), ...(await eventsOf(context, record)), ...(await auditsOf(context, record))];
}

export async function timelineOf(context: Context, id: string): Promise<TimelineEntry[]> {
  const record = await getRecord(context, certificate, id);
  const told = (await readTimeline(context, certificate, id))
    .reverse()
    .map(({ resource, label, happenedOn, note, address }) => ({
      id: '',
      action: resource,
      label,
      happenedOn,
      note,
      address,
      operator: null,
      other: null,
    }));
  const entries = [...told, ...(await ownEntries(context, record)), ...(await reminderEntries(context, id))];
  // Ids rise with time, so they order what happened on one day.
  return entries.toSorted((a, b) => (a.happenedOn + a.id < b.happenedOn + b.id ? -1 : 1));
}
