import { DEFAULT_PAGE_SIZE, deviceOf, today } from '@qmc/contract';
import type { ListQuery, Page } from '@qmc/contract';
import { permissionOf, writeListAddress } from '@qmc/records/contract';
import { route } from '@qmc/server-kit';
import type { Context, Route, TileSource } from '@qmc/server-kit';
import { sql } from 'kysely';
import { actorOf, exceptionLog, exceptionLogApi, listCauses } from '../../contract';
import type { Cause, Occurrence } from '../../contract';
import { browserErrorRoute } from './browser-errors';
import { ENTRY_COLUMNS, labelOf, unitNameIn } from './entry-columns';
import { logRoutes, ORIGIN_COLUMNS, TIME_COLUMN } from './log-routes';
import { entriesFound, fetchEntries, getEntry } from './read-log';
import type { Log, LogRow } from './read-log';

type Row = LogRow & Omit<Occurrence, 'labels'>;

const log: Log<Row> = {
  type: exceptionLog,
  entries: ({ db }) =>
    db
      .selectFrom('errorLog')
      .select([...ENTRY_COLUMNS, 'accountId as createdBy', unitNameIn('errorLog')])
      .select(['login', 'causeId', 'source', 'message', 'place', 'remote', 'release', 'userAgent']),
};

function present(row: Row): Occurrence {
  return { ...row, labels: { source: labelOf(exceptionLog, 'source', row.source) } };
}

const ORDERS: Record<string, 'firstAt' | 'count'> = { createdAt: 'firstAt', count: 'count' };

/** Grouped when read, so that counts and times follow the filter, the reader's scope and the retention. */
async function causesFound(context: Context, query: ListQuery): Promise<Page<Cause>> {
  const { page = 0, size = DEFAULT_PAGE_SIZE, sort: [sort] = [] } = query;
  const groups = entriesFound(context, log, query)
    .groupBy('causeId')
    .select([
      sql<string>`max(id)`.as('latestId'),
      sql<number>`count(*)`.as('count'),
      sql<string>`min(${sql.ref('createdAt')})`.as('firstAt'),
      sql<string>`max(${sql.ref('createdAt')})`.as('lastAt'),
      sql<number>`count(*) over ()`.as('total'),
    ]);
  const shown = await groups
    .orderBy(ORDERS[sort?.field ?? ''] ?? 'lastAt', sort?.order ?? 'desc')
    .orderBy('latestId', 'desc')
    .limit(size)
    .offset(page * size)
    .execute();
  if (shown[0] === undefined) {
    const first = page > 0 ? await groups.limit(1).executeTakeFirst() : undefined;
    return { content: [], totalElements: first?.total ?? 0 };
  }
  const ids = shown.map(({ latestId }) => latestId);
  const latest = await fetchEntries(log, entriesFound(context, log).where('id', 'in', ids));
  const content = shown.flatMap(({ latestId, count, firstAt }) =>
    latest.filter(({ id }) => id === latestId).map((row) => ({ ...present(row), count, firstAt })),
  );
  return { content, totalElements: shown[0].total };
}

export const exceptionLogRoutes: Route[] = [
  browserErrorRoute,
  route(listCauses, (query, call) => causesFound(call, query)),
  route(exceptionLogApi.detail, async ({ id }, call) => {
    const row = await getEntry(call, log, id);
    const stacks = call.db
      .selectFrom('errorLog')
      .innerJoin('errorStack', 'errorStack.id', 'errorLog.stackId')
      .select('stack')
      .where('errorLog.id', '=', row.id);
    return { ...present(row), stack: (await stacks.executeTakeFirst())?.stack ?? '' };
  }),
  ...logRoutes(exceptionLogApi, log, present, {
    present: (rows) => Promise.resolve(rows.map(present)),
    columns: [
      TIME_COLUMN,
      ['来源', 10, ({ labels }) => labels.source],
      ['错误', 60, ({ message }) => message],
      ['位置', 40, ({ place }) => place],
      ['模块', 24, ({ remote }) => remote],
      ['版本', 20, ({ release }) => release],
      ['用户', 22, actorOf],
      ...ORIGIN_COLUMNS,
      ['设备', 20, ({ userAgent }) => userAgent && deviceOf(userAgent)],
      ['原因编号', 18, ({ causeId }) => causeId],
    ],
  }),
];

/** Nobody opens a log to see whether something went wrong, so the home page says it. */
export const exceptionTile: TileSource = {
  permission: permissionOf(exceptionLog, 'view'),
  async tiles(context) {
    const filters = { createdAt: { from: today() } };
    const { totalElements: count } = await causesFound(context, { filters, size: 1 });
    const address = `/${exceptionLog.name}${writeListAddress({ filters })}`;
    return [{ kind: 'todo', label: '查看今天出现的异常', count, address }];
  },
};
