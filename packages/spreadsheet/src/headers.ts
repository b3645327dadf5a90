import type { TableColumn } from './table';

/** The form in which headers are compared. */
export function foldHeader(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s*∗★※:\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '');
}

const NOTE = /[([【〔{][^()[\]【】〔〕{}]*[)\]】〕}]/g;
const WRAPPED = /^[([【〔{<《「“"']([^)\]】〕}>》」”"']+)[)\]】〕}>》」”"']$/;

/** A folded header without its bracketed notes, or without the brackets around it. */
function bare(folded: string): string {
  const withoutNotes = folded.replace(NOTE, '') || (folded.match(NOTE)?.[0] ?? '');
  return withoutNotes.replace(WRAPPED, '$1');
}

export type Vocabulary = (text: string) => boolean;

/** Tells whether a cell's text is one of the known column titles. */
export function vocabularyOf(headers: readonly string[]): Vocabulary {
  const known = new Set(headers.map(foldHeader).flatMap((folded) => [folded, bare(folded)]));
  known.delete('');
  return (text) => {
    const folded = foldHeader(text);
    return known.has(folded) || known.has(bare(folded));
  };
}

/** The key for each column, or null. No key is given twice, and nothing is guessed. */
export function matchColumns(
  columns: readonly TableColumn[],
  wanted: readonly { key: string; headers: readonly string[] }[],
): (string | null)[] {
  const titles = wanted
    .flatMap(({ key, headers }) => headers.map((header, rank) => ({ key, rank, title: foldHeader(header) })))
    .sort((a, b) => a.rank - b.rank);
  const bareTitles = titles.map((entry) => ({ ...entry, title: bare(entry.title) }));
  const exact = columns.map(({ header, group = '' }) => ({
    header: foldHeader(header),
    group: foldHeader(group),
  }));
  const plain = exact.map(({ header, group }) => ({ header: bare(header), group: bare(group) }));
  const keys = columns.map((): string | null => null);

  function assign(names: readonly string[], candidates: typeof titles): void {
    for (const { key, title } of candidates) {
      if (title === '' || keys.includes(key)) continue;
      const index = names.findIndex((name, at) => name === title && keys[at] === null);
      if (index >= 0) keys[index] = key;
    }
  }

  for (const forms of [exact, plain]) {
    const joined = forms.map(({ header, group }) => group && group + header);
    const alone = forms.map(({ header }) => header);
    assign(joined, titles);
    assign(alone, titles);
  }
  // A title's own note may be its unit, as in 注册资本（万元）, so only a header without a note can stand for it.
  const unambiguous = bareTitles.filter(
    ({ key, title }) => !bareTitles.some((other) => other.title === title && other.key !== key),
  );
  const withoutOwnNote = exact.map(({ header }) => header.replace(/\((必填|选填)\)/, ''));
  const withoutLastNote = exact.map(({ header }) => header.replace(/[([【][^()[\]【】]*[)\]】]$/, ''));
  assign(withoutLastNote, titles);
  assign(withoutOwnNote, unambiguous);
  // Last, so that a group never takes a column from that column's own header.
  for (const forms of [exact, plain]) {
    const open = forms.map(({ group }, at) => (keys[at] === null ? group : ''));
    // Of 地址 over 省, 市 and 街道, none is the address.
    const sole = open.map((group) => (open.indexOf(group) === open.lastIndexOf(group) ? group : ''));
    assign(sole, titles);
  }
  return keys;
}
