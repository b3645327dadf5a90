import { groupYuan } from '@qmc/contract';
import type { Urgency, WaitingRecord } from '@qmc/contract';
import type { Context, TileSource } from '@qmc/server-kit';
import {
  actionOf,
  fieldOf,
  nameOf,
  permissionToTake,
  recordAddress,
  textOf,
  writeListAddress,
} from '../../contract';
import type { FieldName, ListState, RecordType, Verb } from '../../contract';
import { withActions } from '../actions/action-checks';
import { listRecords } from '../reading/read-records';
import { listTodo } from './tiles';
import type { ListPage } from './tiles';

// Of one queue. Whoever has more works through its list.
const MOST_LISTED = 200;

interface Queue<T extends RecordType> {
  label: string;
  /** A record waits for whoever may take one of these. The first one's permission shows the queue. */
  verbs: readonly [Verb<T>, ...Verb<T>[]];
  /** It gets the account's id. */
  filters: (me: string) => ListState['filters'];
  /** The fields that tell what a record is about. */
  shows?: readonly FieldName<T>[];
  urgency?: Urgency;
}

/** By id, when each record's latest action was taken. An edit does not begin a wait anew. */
async function lastActions(
  { db }: Context,
  type: RecordType,
  ids: readonly string[],
): Promise<Map<string, string>> {
  const steps = Object.entries(type.actions ?? {}).flatMap(([verb, { to, internal }]) =>
    (to ?? !internal) ? verb : [],
  );
  const rows = await db
    .selectFrom('recordHistory')
    .select(({ fn }) => ['recordId', fn.max('at').as('at')])
    .where('resource', '=', type.name)
    .where('recordId', 'in', ['', ...ids])
    .where('action', 'in', steps)
    .groupBy('recordId')
    .execute();
  return new Map(rows.map(({ recordId, at }) => [recordId, at]));
}

function detailOf(type: RecordType, record: object, fields: readonly string[]): string {
  const texts = fields.map((name) => {
    const text = textOf(record, name);
    return text && fieldOf(type, name).type === 'money' ? `${groupYuan(text)} 元` : text;
  });
  return texts.filter(Boolean).join(' · ');
}

/** As `listTodo`, for work that is an action. The to-do page lists these records one by one. */
export function actionTodo<T extends RecordType>(
  list: ListPage & { type: T },
  { label, verbs, filters, shows, urgency }: Queue<T>,
): TileSource {
  const { type, path, pageOf = (id: string): string => recordAddress(path, id) } = list;
  return {
    ...listTodo(permissionToTake(type, actionOf(type, verbs[0])), list, label, filters, urgency),
    async waiting(context) {
      const search = { filters: filters(context.actor.id ?? '') };
      const sort = [{ field: 'updatedAt', order: 'asc' } as const];
      const { content, totalElements } = await listRecords(context, type, {
        ...search,
        sort,
        size: MOST_LISTED,
      });
      const since = await lastActions(
        context,
        type,
        content.map(({ id }) => id),
      );
      const records = (await withActions(context, type, content)).flatMap((record): WaitingRecord[] => {
        const { id, allowed, createdAt } = record;
        if (!verbs.some((verb) => allowed.actions?.includes(verb) === true || allowed.obstacles?.[verb]))
          return [];
        const detail = detailOf(type, record, shows ?? (type.subtitle ? [type.subtitle] : []));
        return [
          {
            queue: label,
            title: nameOf(type, record),
            detail,

            since: since.get(id) ?? createdAt,
            address: pageOf(id),
          },
        ];
      });
      return {
        records,
        rest: [
          {
            label: `更多${label}`,
            count: totalElements - content.length,
            address: path + writeListAddress(search),
          },
        ],
      };
    },
  };
}
