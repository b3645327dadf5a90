import type { Readable } from 'node:stream';
import { audit, Refusal, route, sendTable, TABLE_TYPES } from '@qmc/server-kit';
import type { Context, Handle, Route } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import { sql } from 'kysely';
import { fieldOf, ID_COLUMN, leftOutOfExport, permissionOf, VERSION_COLUMN } from '../../contract';
import type { ExportRequest, ListApi, RecordType } from '../../contract';
import { inOrder, rowsFound } from '../storage/list-query';
import { inScope } from '../storage/scope';
import type { Query } from '../storage/stored-records';
import { cellsOf } from './export-cells';
import { outputColumn } from './output-columns';

// A sheet holds 1,048,576.
const MAX_EXPORT_ROWS = 1_000_000;

/** The records with these `ids`, or else those that the search finds, as far as the actor may export them. */
export function rowsToExport(
  context: Context,
  type: RecordType,
  request: Pick<ExportRequest, 'ids' | 'keyword' | 'filters'>,
): Query {
  // Whoever may read a type association-wide may export it so, but never its sensitive values.
  const reach = inScope(context.actor, type, type.readable === 'association-wide' ? 'view' : 'export');
  const rows = rowsFound(context, type, request).where(reach);
  if (request.ids) return rows.where('id', 'in', request.ids);
  const leftOut = leftOutOfExport(type, request);
  return leftOut ? rows.where(leftOut[0], '<>', leftOut[1]) : rows;
}

/** Fixes the rows and their order at the start, so that saves in the meantime neither repeat nor drop one. */
async function idsFound(handle: Handle, type: RecordType, request: ExportRequest): Promise<string[]> {
  const ordered = inOrder(type, rowsToExport(handle, type, request), request.sort)
    .select('id')
    .limit(MAX_EXPORT_ROWS + 1);
  const { packed } = await handle.db
    .selectFrom(ordered.as('found'))
    .select(handle.packed([sql`id`]).as('packed'))
    .executeTakeFirstOrThrow();
  const found = JSON.parse(packed) as [string][];
  if (found.length > MAX_EXPORT_ROWS) {
    throw new Refusal(422, `一次最多导出 ${MAX_EXPORT_ROWS} 条，请先筛选`, {
      en: `An export holds at most ${MAX_EXPORT_ROWS} rows`,
    });
  }
  return found.map(([id]) => id);
}

/** Logs an export and starts it. The table is read as the stream is. */
export async function exportRecords(
  handle: Handle,
  type: RecordType,
  request: ExportRequest,
): Promise<{ table: Readable; count: number }> {
  const names = [...new Set(request.fields ?? Object.keys(type.fields))];
  const unmasked = request.unmasked === true && names.some((name) => fieldOf(type, name).sensitive);
  for (const action of unmasked ? (['export', 'exportUnmasked'] as const) : (['export'] as const)) {
    const permission = permissionOf(type, action);
    if (handle.actor.grants.has(permission)) continue;
    throw new Refusal(
      403,
      `您没有“${handle.catalog.permissions.get(permission)?.label ?? permission}”的权限`,
      {
        en: `${handle.actor.login} lacks the permission ${permission}`,
      },
    );
  }
  const ids = await idsFound(handle, type, request);
  await handle.write((context) =>
    audit(context, {
      action: unmasked ? 'export-unmasked' : 'export',
      resource: type.name,
      summary: `导出 ${ids.length} 条${type.label}${unmasked ? '，含未遮挡的敏感信息' : ''}`,
    }),
  );
  const table = writeTable(request.format ?? 'xlsx', {
    name: type.label,
    columns: [
      ...names.map((name) => outputColumn(fieldOf(type, name))),
      { header: ID_COLUMN.label, kind: 'code', width: 38 },
      ...(type.match ? [{ header: VERSION_COLUMN.label, kind: 'number', width: 14 } as const] : []),
    ],
    rows: cellsOf(handle, { type, names, unmasked }, ids),
  });
  return { table, count: ids.length };
}

export function exportRoute(type: RecordType, operation: ListApi<RecordType>['export']): Route {
  return route(
    operation,
    async (request, call) => {
      const { table } = await exportRecords(call, type, request);
      return sendTable(call.reply, type.label, request.format ?? 'xlsx', table);
    },
    { produces: TABLE_TYPES.xlsx },
  );
}
