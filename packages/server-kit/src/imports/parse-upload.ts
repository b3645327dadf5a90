import { mask } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import { cellText, readTable } from '@qmc/spreadsheet';
import type { TableRow } from '@qmc/spreadsheet';
import { newId } from '../ids';
import type { RunningJob } from '../jobs/jobs';
import { guessFields, knownHeaders } from './import-columns';
import { CHUNK_ROWS, importFiles, readImportFile } from './import-store';
import type { Import } from './import-store';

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

/** The one parse of an upload. Its rows are stored, for every later step to read. */
export async function parseUpload(
  job: RunningJob,
  type: RecordType,
  { id, choices }: Import,
): Promise<Partial<Import>> {
  const content = await readImportFile(job, importFiles.upload(id));
  const headers = [
    ...knownHeaders(type).flatMap((each) => each.headers),
    ...(choices.headers ?? []).map(([header]) => header),
  ];
  const parseId = newId();
  let first: TableRow[] | undefined;
  let index = 0;
  const options = { headers, sheet: choices.sheet, chunkRows: CHUNK_ROWS, signal: job.signal };
  const outline = await readTable(content, options, async (json) => {
    job.signal.throwIfAborted();
    first ??= JSON.parse(json) as TableRow[];
    await job.files.write(importFiles.chunk(id, parseId, index++), Buffer.from(json));
  });
  return {
    outline: {
      ...outline,
      parseId,
      remarks: outline.remarks.map((remark) => ({ ...remark, message: masked(remark.message) })),
      samples: samplesOf(first ?? [], outline.columns.length),
    },
    rowCount: outline.rowCount,
    choices: { ...choices, fields: guessFields(type, outline.columns, choices.headers) },
  };
}
