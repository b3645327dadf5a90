// The first part stops at a line break, so that a quote that never closes is scanned once.
const QUOTED_CELL = /(^|\t)"((?:[^"\t\n]|"")*\n(?:[^"\t]|"")*)"(?=\t|$)/gm;

/** The cells of each line that has any. A spreadsheet puts quotes around a cell of several lines. */
export function pastedRows(pasted: string): string[][] {
  return pasted
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\r\n?/g, '\n')
    .replace(
      QUOTED_CELL,
      (_all, tab: string, cell: string) => tab + cell.replaceAll('\n', ' ').replaceAll('""', '"'),
    )
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => line.split('\t').map((cell) => cell.trim()));
}
