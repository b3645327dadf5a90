import { CsvError, parse, type Options } from 'csv-parse/sync';
import { unguardFormula } from '../formula-guard';
import type { Vocabulary } from '../headers';
import { MAX_LINE_LENGTH } from '../limits';
import { refusals } from '../refusals';
import { Grid } from './grid';

const DELIMITERS = [',', '\t', ';', '|', '，'];
const SEP_LINE = /^"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)/i;

function dialect(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    ltrim: delimiter !== '\t',
  };
}

/** How many known titles a separator brings out, and then how many rows it splits evenly. */
function fit(sample: string, delimiter: string, isKnown: Vocabulary): number {
  const records = parse(sample, { ...dialect(delimiter), to: 60, skip_records_with_error: true });
  const titles = records.map((record) => record.filter(isKnown).length);
  const known = Math.max(0, ...titles);
  const widths = records.map((record) => record.length);
  const evenRows = (width = 1): number => (width > 1 ? widths.filter((other) => other === width).length : 0);
  if (known > 0) return known * 1000 + evenRows(widths[titles.indexOf(known)]);
  const even = Math.max(0, ...widths.map(evenRows));
  return even * 2 > records.length ? even : 0;
}

function detectDelimiter(text: string, isKnown: Vocabulary): string {
  const fits = DELIMITERS.map((delimiter) => fit(text.slice(0, 65_536), delimiter, isKnown));
  return DELIMITERS[fits.indexOf(Math.max(...fits))] ?? ',';
}

/** Undoes the ways in which programs keep Excel from changing a cell. */
function unwrap(field: string): string {
  return field.startsWith('="') ? field.replace(/^="([^"]*)"$/, '$1') : unguardFormula(field);
}

function checkLineLengths(text: string): void {
  let line = 0;
  for (const [found] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line++;
    if (found.length > MAX_LINE_LENGTH) throw refusals.lineTooLong(line);
  }
}

export function readDelimited(content: string, isKnown: Vocabulary): Grid {
  const declared = SEP_LINE.exec(content);
  const text = content.slice(declared?.[0].length ?? 0);
  checkLineLengths(text);
  const grid = new Grid();
  grid.canShift = true;
  let records = 0;
  let searchFrom = 0;

  // Stray quotes within a line are harmless, but one that pairs with a later line's would swallow the rows between.
  function swallowsRows(field: string): boolean {
    if (!field.startsWith('"') || !/[\r\n]/.test(field)) return false;
    searchFrom = text.indexOf(`"${field.replaceAll('"', '""')}"`, searchFrom);
    return searchFrom < 0;
  }

  try {
    parse(text, {
      ...dialect(declared?.[1] ?? detectDelimiter(text, isKnown)),
      on_record: (record, context) => {
        const row = ++records + context.empty_lines;
        if (record.some(swallowsRows)) throw refusals.unclosedQuote(row);
        grid.add(row, record.map(unwrap));
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refusals.unclosedQuote(records + Number(error.empty_lines) + 1);
  }
  return grid;
}
