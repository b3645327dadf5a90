import { registered } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { permissionOf } from '../../contract';
import type { RecordMeta, RecordType, Standing, TimelineEvent } from '../../contract';
import { getRecord } from './read-records';

/**
 * What records of one type have to say about those of another, which may be another domain's. It is asked only for
 * those who may view `type`, and reads within their scope.
 */
export interface TimelineSource {
  type: RecordType;
  /** The name of the type that it tells of. */
  about: string;
  /** Those of one day in the order in which they happened. */
  events?(context: Context, id: string): Promise<Omit<TimelineEvent, 'resource'>[]>;
  /** For a page of a list, so it must be quick. `of` is one of the ids. */
  standings?(
    context: Context,
    ids: readonly string[],
  ): Promise<(Omit<Standing, 'resource'> & { of: string })[]>;
}

function sourcesFor({ catalog, actor }: Context, { name }: RecordType): TimelineSource[] {
  return registered(catalog, 'timelines').filter(
    ({ about, type }) => about === name && actor.grants.has(permissionOf(type, 'view')),
  );
}

/** The latest first. */
export async function readTimeline(context: Context, type: RecordType, id: string): Promise<TimelineEvent[]> {
  await getRecord(context, type, id);
  const events: TimelineEvent[] = [];
  // Within a day, a later domain's events come first, as its work leads to that of the domains that it uses.
  for (const source of sourcesFor(context, type).toReversed())
    for (const event of (await source.events?.(context, id)) ?? [])
      events.push({ ...event, resource: source.type.name });
  return events.sort((a, b) => a.happenedOn.localeCompare(b.happenedOn)).reverse();
}

export async function withStandings<Row extends RecordMeta>(
  context: Context,
  type: RecordType,
  records: Row[],
): Promise<Row[]> {
  if (!type.timeline || records.length === 0) return records;
  const standings = new Map(records.map(({ id }) => [id, [] as Standing[]]));
  for (const source of sourcesFor(context, type))
    for (const { of, ...standing } of (await source.standings?.(context, [...standings.keys()])) ?? [])
      standings.get(of)?.push({ ...standing, resource: source.type.name });
  return records.map((record) => ({ ...record, standings: standings.get(record.id) }));
}

declare module '@qmc/server-kit' {
  interface Feature {
    timelines?: readonly TimelineSource[];
  }
}
