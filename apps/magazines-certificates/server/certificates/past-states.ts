import { endOfDay, today } from '@qmc/contract';
import { isWithinDays, onEachEnd } from '@qmc/records/server';
import type { ComputedFilter } from '@qmc/records/server';
import { sql } from 'kysely';
import type { RawBuilder, SqlBool } from 'kysely';
import { certificate } from '../../contract';

/** A register names no successor, so a later certificate of the same holder and scheme is one. */
function hasLater(also: RawBuilder<SqlBool>): RawBuilder<SqlBool> {
  return sql`exists (select 1 from certificate as later
    where later.enterprise_id = certificate.enterprise_id and later.scheme_id = certificate.scheme_id
    and later.deleted_at is null and later.id <> certificate.id and ${also})`;
}

/**
 * An import gives a status without its date, so such a certificate has been suspended for as long as is known.
 * No subquery names the certificate: on PostgreSQL, the events' index does not serve a comparison with its id.
 */
function wasSuspended(day: string): RawBuilder<SqlBool> {
  const other = sql`select 1 from certificate_event as other where other.certificate_id = event.certificate_id and other.action in ('suspend', 'resume')`;
  const events = sql`select certificate_id from certificate_event as event where
    (action = 'suspend' and happened_on <= ${day}
      and not exists (${other} and other.happened_on <= ${day} and other.id > event.id))
    or (action = 'resume' and happened_on > ${day} and not exists (${other} and other.id < event.id))`;
  return sql`((status = 'suspended' and changed_on is null) or certificate.id in (${events}))`;
}

function wasValid(day: string): RawBuilder<SqlBool> {
  const successorCame = hasLater(sql`later.issued_on > certificate.issued_on and later.issued_on <= ${day}`);
  const lasted = sql`(case
    when status not in ('replaced', 'revoked', 'cancelled') then true
    when changed_on is not null then changed_on > ${day}
    else status = 'replaced' and created_at > ${endOfDay(day)} and not ${successorCame} end)`;
  return sql`(issued_on <= ${day} and expires_on >= ${day} and ${lasted} and not ${wasSuspended(day)})`;
}

const expiry = sql.ref<string>('certificate.expiresOn');

/** One that was reissued within its term leaves that term to its successor. */
const termEnded: ComputedFilter['where'] = (range) =>
  sql`(${isWithinDays(expiry, range)} and ${expiry} < ${today()} and status not in ('revoked', 'cancelled')
    and not ${hasLater(sql`later.predecessor_id = certificate.id and later.expires_on = certificate.expires_on`)})`;

export const pastStates: ComputedFilter[] = [
  { type: certificate, name: 'validOn', where: onEachEnd(wasValid) },
  { type: certificate, name: 'termEndedOn', where: termEnded, dayIn: () => expiry },
  {
    type: certificate,
    name: 'renewedTermEndedOn',
    where: (range) =>
      sql`(${termEnded(range)} and ${hasLater(sql`later.expires_on > certificate.expires_on`)})`,
    dayIn: () => expiry,
  },
];
