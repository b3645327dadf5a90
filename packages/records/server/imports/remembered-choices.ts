import { isCoded } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { foldHeader } from '@qmc/spreadsheet';
import type { TableColumn } from '@qmc/spreadsheet';
import { importableFields, importTargets, REJECTION_HEADERS } from '../../contract';
import type { RecordType, ValueChoice } from '../../contract';
import { headerOf, layoutOf } from './import-columns';
import type { Matched } from './import-store';
import { headersOfRejected } from './rejected-rows';

const IMPORTS_SEARCHED = 200;

interface Remembered {
  /** Undefined if nobody had corrected them, as today's guess may be better. */
  fields?: (string | null)[];
  values: ValueChoice[];
}

const fullHeader = ({ group = '', header }: TableColumn): string => group + header;

/** For each header, its index among the earlier ones; or undefined if they are not the same, in whatever order. */
function pair(headers: readonly string[], earlier: readonly string[]): number[] | undefined {
  const counted = (all: readonly string[]): (string | null)[] =>
    all.map((header) => (REJECTION_HEADERS.includes(header) ? null : foldHeader(header)));
  const free = counted(earlier);
  const wanted = counted(headers);
  const indexes = wanted.map((header) => {
    const index = header === null ? -1 : free.indexOf(header);
    if (index >= 0) free[index] = null;
    return index;
  });
  const isWhole =
    free.every((header) => header === null) &&
    indexes.every((at, index) => at >= 0 || wanted[index] === null);
  return isWhole ? indexes : undefined;
}

function carriedOver(
  context: Context,
  type: RecordType,
  columns: readonly TableColumn[],
  earlier: Matched,
): Remembered | undefined {
  if (!earlier.outline || !earlier.choices.fields) return undefined;
  const layout = layoutOf(context, type, earlier);
  const headers = columns.map(fullHeader);
  const indexes = pair(headers, layout.columns.map(fullHeader)) ?? pair(headers, headersOfRejected(layout));
  if (!indexes) return undefined;
  const targets = importTargets(type);
  const fields = indexes
    .map((at) => layout.fields[at] ?? null)
    .map((field) => (field && field in targets ? field : null));
  const values = columns.flatMap((column, index) => {
    const before = layout.columns[indexes[index] ?? -1];
    const field = importableFields(type)[layout.fields[indexes[index] ?? -1] ?? ''];
    // What was typed for another kind of cell, such as a phone number, is that one record's own.
    if (!field || !isCoded(field)) return [];
    return layout.values
      .filter((choice) => before && foldHeader(choice.column) === foldHeader(headerOf(before)))
      .map(({ text, value }) => ({ column: headerOf(column), text, value }));
  });
  return { fields: earlier.choices.corrected ? fields : undefined, values };
}

/** The choices made for the latest file with the same headers: one that anybody imported, or that this user checked. */
export async function rememberedChoices(
  context: Context,
  type: RecordType,
  columns: readonly TableColumn[],
): Promise<Remembered> {
  const rows = await context.db
    .selectFrom('recordImport')
    .select(['choices', 'outline'])
    .where('resource', '=', type.name)
    .where((row) =>
      row('state', 'in', ['writing', 'done']).or(
        row.and({ state: 'ready', createdBy: String(context.actor.id) }),
      ),
    )
    .orderBy('id', 'desc')
    .limit(IMPORTS_SEARCHED)
    .execute();
  for (const row of rows) {
    const remembered = carriedOver(context, type, columns, {
      choices: JSON.parse(row.choices) as Matched['choices'],
      outline: JSON.parse(row.outline ?? 'null') as Matched['outline'],
    });
    if (remembered) return remembered;
  }
  return { values: [] };
}
