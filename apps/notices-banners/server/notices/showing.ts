import { today } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { DeliveryState } from '../../contract';
import { noticeTables } from './tables';

/** Each delivery with all that decides whether the public sees it. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type is the joins, spelled out
export function deliveries(context: Context) {
  return noticeTables(context)
    .selectFrom('noticeDelivery as delivery')
    .innerJoin('notice', 'notice.id', 'delivery.noticeId')
    .innerJoin('platform', 'platform.id', 'delivery.platformId')
    .innerJoin('platformColumn as place', 'place.id', 'delivery.columnId')
    .leftJoin('noticeEdition as edition', 'edition.noticeId', 'delivery.noticeId')
    .where('notice.deletedAt', 'is', null);
}

/** The one rule of what is public, over `deliveries`. The console's 展示中 and the outlet both read it. */
export function deliveryState(): RawBuilder<DeliveryState> {
  const day = today();
  // Not by `place.id`: it has another collation, which would keep PostgreSQL from the index.
  return sql`(case
    when notice.status = 'unpublished' then 'unpublished'
    when notice.status = 'withdrawn' then 'withdrawn'
    when notice.status = 'expired' or edition.expires_on < ${day} or delivery.ends_on < ${day} then 'ended'
    when platform.status <> 'enabled' then 'disabled'
    when delivery.starts_on > ${day} then 'waiting'
    when place.kind = 'page' and delivery.notice_id <> (select notice_id from notice_delivery where column_id = delivery.column_id
      and listed_at is not null and coalesce(starts_on, ${day}) <= ${day} and coalesce(last_day, ${day}) >= ${day}
      order by pinned desc, listed_at desc, notice_id desc limit 1) then 'replaced'
    else 'showing' end)`;
}

/** When a platform began to show a notice, or will: a day or a minute. Null if it was never published. */
export const SHOWN_FROM = sql<string | null>`(case when delivery.starts_on > notice.published_at
  then delivery.starts_on else notice.published_at end)`;

/** A platform's order: the pinned first, then the latest. Those never published stand first, as the next to come. */
export const PLATFORM_ORDER = sql`delivery.pinned desc, ${SHOWN_FROM} desc nulls first, notice.id desc`;
