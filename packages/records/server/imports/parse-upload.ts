import { mask } from '@qmc/contract';
import { newId } from '@qmc/server-kit';
import type { RunningJob } from '@qmc/server-kit';
import { cellText, readTable } from '@qmc/spreadsheet';
import type { TableRow } from '@qmc/spreadsheet';
import type { RecordType } from '../../contract';
import { guessFields, knownHeaders, layoutOf, withNamedColumns } from './import-columns';
import { CHUNK_ROWS, importFiles } from './import-store';
import type { Import, ImportChoices, Matched } from './import-store';
import { openUpload } from './imported-files';
import { rememberedChoices } from './remembered-choices';
import { settleChoices } from './value-choices';

const SAMPLES = 3;

/** No column is matched yet, so whatever may be a mobile or a document number is masked. */
function masked(text: string): string {
  return text.replace(/\d{11,}[Xx]?|(?<!\d)1[3-9]\d[ -]\d{4}[ -]?\d{4}/g, (number) =>
    mask(number.replace(/[ -]/g, '')),
  );
}

/** A few values of each column, to tell it by. */
function samplesOf(rows: readonly TableRow[], columnCount: number): string[][] {
  return Array.from({ length: columnCount }, (_each, index) => {
    const texts = new Set(rows.slice(0, 200).map(([, cells]) => cellText(cells[index] ?? null).trim()));
    texts.delete('');
    return [...texts].slice(0, SAMPLES).map((text) => Array.from(masked(text)).slice(0, 40).join(''));
  });
}

/** By the headers, or as for an earlier file with the same ones; and then as the command line says. */
async function firstChoices(
  job: RunningJob,
  type: RecordType,
  { outline, choices }: Matched,
): Promise<ImportChoices> {
  const columns = outline?.columns ?? [];
  const guessed = guessFields(type, columns);
  const earlier = await rememberedChoices(job, type, columns);
  const fields = withNamedColumns(type, columns, earlier.fields ?? guessed, choices);
  const layout = layoutOf(job, type, { outline, choices: { fields } });
  return {
    ...choices,
    fields,
    corrected: fields.join() !== guessed.join(),
    values: await settleChoices(job, layout, earlier.values, choices.values ?? []),
    remembered: earlier.fields !== undefined || earlier.values.length > 0,
  };
}

/** The one parse of an upload. Its rows are stored, for every later step to read. */
export async function parseUpload(
  job: RunningJob,
  type: RecordType,
  { id, choices }: Import,
): Promise<Partial<Import>> {
  const content = await (await openUpload(job, type, id)).readSheet();
  const headers = [
    ...knownHeaders(type).flatMap((each) => each.headers),
    ...Object.values(type.fields).flatMap(({ joins = [] }) => joins),
    ...(choices.headers ?? []).map(([header]) => header),
  ];
  const parseId = newId();
  let first: TableRow[] | undefined;
  let index = 0;
  const options = { headers, sheet: choices.sheet, chunkRows: CHUNK_ROWS, signal: job.signal };
  const table = await readTable(content, options, async (json) => {
    job.signal.throwIfAborted();
    first ??= JSON.parse(json) as TableRow[];
    await job.files.write(importFiles.chunk(id, parseId, index++), Buffer.from(json));
  });
  const outline = {
    ...table,
    parseId,
    remarks: table.remarks.map((remark) => ({ ...remark, message: masked(remark.message) })),
    samples: samplesOf(first ?? [], table.columns.length),
  };
  return { outline, rowCount: table.rowCount, choices: await firstChoices(job, type, { outline, choices }) };
}
