import { labelsOfEntry, route } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { sql } from 'kysely';
import { actorOf, listOperationSteps, operationLog, operationLogApi } from '../../contract';
import type { OperationEntry } from '../../contract';
import { ENTRY_COLUMNS, labelOf, unitNameIn } from './entry-columns';
import { logRoutes, ORIGIN_COLUMNS, TIME_COLUMN } from './log-routes';
import { isOpenEntry } from './open-entries';
import { changesInWords, stepsOf } from './operation-changes';
import type { ChangingEntry } from './operation-changes';
import { getEntry } from './read-log';
import type { Log, LogRow } from './read-log';

type Row = LogRow & ChangingEntry & Omit<OperationEntry, 'labels'>;

const log: Log<Row> = {
  type: operationLog,
  entries(context) {
    const isOpen = isOpenEntry(context);
    // So that a keyword cannot spell a withheld summary out.
    const bare = sql`lower(coalesce(request_id, '') || ' ' || coalesce(address, '') || ' ' || coalesce(account_name, '') || ' ' || actor_login)`;
    return context.db
      .selectFrom('auditLog')
      .select(ENTRY_COLUMNS.filter((column) => column !== 'searchText'))
      .select(['actorId as createdBy', 'actorLogin as login', unitNameIn('auditLog')])
      .select(['resource', 'action', 'recordId', 'changes', 'outcome', 'durationMs', 'tokenName'])
      .select([
        sql<string>`case when ${isOpen} then summary else '' end`.as('summary'),
        sql<string>`case when ${isOpen} then search_text else ${bare} end`.as('searchText'),
      ]);
  },
};

function present(row: Row, { catalog }: Context): OperationEntry {
  const { actionLabel: action, resourceLabel: resource } = labelsOfEntry(catalog, row);
  return {
    ...row,
    summary: row.summary || `${resource}：${action}（无权查看内容）`,
    labels: { action, resource, outcome: labelOf(operationLog, 'outcome', row.outcome) },
  };
}

export const operationLogRoutes: Route[] = [
  route(operationLogApi.detail, async ({ id }, call) => present(await getEntry(call, log, id), call)),
  route(listOperationSteps, async ({ id, page }, call) => stepsOf(call, await getEntry(call, log, id), page)),
  ...logRoutes(operationLogApi, log, present, {
    async present(rows, context) {
      const changes = await changesInWords(context, rows);
      return rows.map((row) => ({ ...present(row, context), changed: changes.get(row.id) ?? null }));
    },
    columns: [
      TIME_COLUMN,
      ['操作人', 22, actorOf],
      ['对象', 12, ({ labels }) => labels.resource],
      ['操作', 12, ({ labels }) => labels.action],
      ['内容', 50, ({ summary }) => summary],
      ['结果', 8, ({ labels }) => labels.outcome],
      ['变更前后', 50, ({ changed }) => changed],
      ...ORIGIN_COLUMNS,
      ['耗时（毫秒）', 13, ({ durationMs }) => durationMs],
      ['记录编号', 38, ({ recordId }) => recordId],
      ['API 令牌', 16, ({ tokenName }) => tokenName],
    ],
  }),
];
