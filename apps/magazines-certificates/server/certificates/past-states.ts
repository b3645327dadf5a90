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

/** An import gives a status without its date, so such a certificate has been suspended for as long as is known. */
function wasSuspended(day: string): RawBuilder<SqlBool> {
  const changes = sql`select action from certificate_event where certificate_id = certificate.id and action in ('suspend', 'resume')`;
  return sql`(case when changed_on is null or changed_on <= ${day} then status = 'suspended' else coalesce(
    (${changes} and happened_on <= ${day} order by happened_on desc, id desc limit 1) = 'suspend',
    (${changes} order by happened_on, id limit 1) = 'resume', false) end)`;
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
