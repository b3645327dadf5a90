// What users wrote must not move a terminal's cursor, recolour it or reorder its text.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const WIDE = /[\p{sc=Han}\u3000-\u30ff\uff01-\uff60]/gu;

/** One line, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text
    .split('\n')
    .map((line) => line.replace(UNSAFE, ' ').trim())
    .filter(Boolean)
    .join(' ');
}

/** It parses to the same value. By itself, JSON escapes only the first 32 control characters. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(UNSAFE, (character) =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function widthOf(text: string): number {
  return text.replace(WIDE, '--').length;
}

/** Aligned columns, each given as its heading and how to read its cell. */
export function tableOf<Row>(
  rows: readonly Row[],
  columns: Record<string, (row: Row) => string | number | null | undefined>,
): string[] {
  const readers = Object.values(columns);
  const lines = [
    Object.keys(columns),
    ...rows.map((row) => readers.map((read) => printable(String(read(row) ?? '')) || '-')),
  ];
  const widths = readers.map((_read, column) =>
    Math.max(...lines.map((line) => widthOf(line[column] ?? ''))),
  );
  return lines.map((line) =>
    line
      .map((cell, column) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell)))
      .join('  ')
      .trimEnd(),
  );
}
