import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MAX_LOG_ROWS } from '@qmc/contract';
import type { ListQuery } from '@qmc/contract';
import { filterableFields } from '@qmc/records/contract';
import type { RecordType } from '@qmc/records/contract';
import { inScope } from '@qmc/records/server';
import { audit, Refusal, sendTable } from '@qmc/server-kit';
import type { Call, Context } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import type { Cell } from '@qmc/spreadsheet';
import { entriesFound, fetchEntries, inTimeOrder } from './read-log';
import type { Log, LogRow } from './read-log';

const BATCH_ROWS = 250;

export type LogColumn<Shown> = [
  header: string,
  width: number,
  cell: (entry: Shown) => string | number | null,
];

export interface LogSheet<Row, Shown> {
  present(rows: Row[], context: Context): Promise<Shown[]>;
  columns: readonly LogColumn<Shown>[];
}

function conditionsInWords(type: RecordType, { keyword, filters = {} }: ListQuery): string {
  const named = Object.entries(filterableFields(type)).flatMap(([name, { label }]) => {
    const filter = filters[name];
    if (name !== 'createdAt' || typeof filter !== 'object' || Array.isArray(filter) || 'blank' in filter)
      return filter ? [`按${label}筛选`] : [];
    return [`${filter.from ?? '最早'} 至 ${filter.to ?? '今天'}`];
  });
  return [...(keyword ? [`关键词“${keyword}”`] : []), ...named].map((words) => `，${words}`).join('');
}

/** Logs the export and starts it. Its entries are fixed first, and read as the stream is. */
export async function exportLog<Row extends LogRow, Shown>(
  call: Call,
  log: Log<Row>,
  sheet: LogSheet<Row, Shown>,
  { format = 'xlsx', ...query }: ListQuery & { format?: 'xlsx' | 'csv' },
): Promise<Readable> {
  const { type } = log;
  const found = entriesFound(call, log, query).where(inScope(call.actor, type, 'export'));
  const chosen = await inTimeOrder(found, query)
    .select('id')
    .limit(MAX_LOG_ROWS + 1)
    .execute();
  if (chosen.length > MAX_LOG_ROWS) {
    throw new Refusal(422, `一次最多导出 ${MAX_LOG_ROWS} 条${type.label}，请缩小日期范围后分批导出`, {
      en: `An export of a log holds at most ${MAX_LOG_ROWS} entries`,
    });
  }
  const summary = `导出 ${chosen.length} 条${type.label}${conditionsInWords(type, query)}`;
  await call.write((context) => audit(context, { action: 'export', resource: type.name, summary }));

  async function* rows(): AsyncGenerator<Cell[][]> {
    for (let from = 0; from < chosen.length; from += BATCH_ROWS) {
      const ids = chosen.slice(from, from + BATCH_ROWS).map(({ id }) => id);
      const batch = inTimeOrder(entriesFound(call, log).where('id', 'in', ids), query);
      yield (await sheet.present(await fetchEntries(log, batch), call)).map((entry) =>
        sheet.columns.map(([, , cell]) => {
          const value = cell(entry);
          return typeof value === 'number' ? { number: value } : value;
        }),
      );
      await nextTurn();
    }
  }
  const columns = sheet.columns.map(([header, width]) => ({ header, width, kind: 'text' as const }));
  return sendTable(
    call.reply,
    type.label,
    format,
    writeTable(format, { name: type.label, columns, rows: rows() }),
  );
}
