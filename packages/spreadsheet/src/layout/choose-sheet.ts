import type { Sheet } from '../formats/grid';
import type { Vocabulary } from '../headers';
import { CHOICES_SHEET, NOTES_SHEET } from '../own-sheets';
import { refusals } from '../refusals';
import type { Remark } from '../table';
import { findHeaderRow, HEADER_SEARCH_ROWS } from './find-header';

interface Candidate {
  sheet: Sheet;
  /** Known titles in its header. */
  known: number;
  /** Rows below its header, among the first few. */
  below: number;
}

function isOwn({ sheet }: Candidate): boolean {
  return sheet.name === NOTES_SHEET || sheet.name === CHOICES_SHEET;
}

/** Equals stay in the workbook's order. */
function bestFirst(a: Candidate, b: Candidate): number {
  const filledIn = ({ known, below }: Candidate): number => Number(known > 1 && below > 0);
  return (
    Number(a.sheet.hidden) - Number(b.sheet.hidden) ||
    filledIn(b) - filledIn(a) ||
    b.known - a.known ||
    Number(b.below > 0) - Number(a.below > 0) ||
    (a.known === 0 ? b.below - a.below : 0)
  );
}

export async function chooseSheet(
  sheets: readonly Sheet[],
  isKnown: Vocabulary,
  wanted: string | undefined,
): Promise<{ sheet: Sheet; names: string[]; remarks: Remark[] }> {
  const filled: Candidate[] = [];
  for (const sheet of sheets) {
    const { rows } = await sheet.read(HEADER_SEARCH_ROWS);
    if (rows.length === 0) continue;
    const { index, known } = findHeaderRow(rows, isKnown);
    filled.push({ sheet, known, below: Math.min(rows.length, HEADER_SEARCH_ROWS) - index - 1 });
  }
  if (filled.length === 0) throw refusals.empty();

  const candidates = filled.every(isOwn) ? filled : filled.filter((candidate) => !isOwn(candidate));
  const names = candidates.map(({ sheet }) => sheet.name);
  const chosen =
    wanted === undefined
      ? candidates.toSorted(bestFirst)[0]
      : filled.find(({ sheet }) => sheet.name === wanted);
  if (!chosen) throw refusals.unknownSheet(wanted ?? '', names);

  const remarks = candidates
    .filter((candidate) => candidate !== chosen)
    .map(({ sheet }) => ({
      message: `${sheet.hidden ? '隐藏的' : ''}工作表“${sheet.name}”未读取，本次只读取“${chosen.sheet.name}”`,
    }));
  return { sheet: chosen.sheet, names, remarks };
}
