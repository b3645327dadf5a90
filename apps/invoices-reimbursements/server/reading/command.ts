import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { explained, printable, printableJson, tableOf } from '@qmc/server-kit';
import type { Command } from 'commander';
import { groupReadings, mergeReadings } from '../../contract';
import type { MergedReading, Reading } from '../../contract';
import { MAX_INVOICE_FILE_BYTES } from '../../contract/limits';
import { readInvoiceFiles } from './read-invoice-files';

function contentOf(file: string): Promise<Buffer> {
  // One byte past the limit is enough to be refused.
  return buffer(createReadStream(file, { end: MAX_INVOICE_FILE_BYTES })).catch(explained(`read ${file}`));
}

/** The invoices in a file, and a line for each file that gave none. */
async function invoicesIn(file: string): Promise<{ invoices: MergedReading[]; faults: string[] }> {
  const outcomes = await readInvoiceFiles(file, await contentOf(file));
  const readings = outcomes.flatMap((outcome) => ('readings' in outcome ? outcome.readings : []));
  const faults = outcomes.flatMap((outcome) => {
    if ('refusal' in outcome) return `${outcome.name}: ${outcome.refusal.english}`;
    return outcome.readings.length > 0 ? [] : `${outcome.name}: No invoice QR code was found in it`;
  });
  return { invoices: groupReadings(readings).map(mergeReadings), faults };
}

function summaryOf(reading: Reading): string {
  const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' ');
  const fields = Object.entries({
    Kind: reading.kind,
    Code: reading.code,
    Number: reading.number,
    Date: reading.issueDate,
    Buyer: joined(reading.buyerName, reading.buyerTaxId),
    Seller: joined(reading.sellerName, reading.sellerTaxId),
    Net: reading.net,
    Tax: reading.tax,
    Gross: reading.gross,
    Reverses: joined(reading.reversesCode, reading.reversesNumber),
    Remark: reading.remark,
  }).map(([label, value]) => `${label}:`.padEnd(10) + (printable(value ?? '') || '-'));
  const items = tableOf(reading.lines, {
    ITEM: (line) => line.name,
    QUANTITY: (line) => line.quantity,
    AMOUNT: (line) => line.amount,
    RATE: (line) => line.rate,
    TAX: (line) => line.tax,
  });
  return [...fields, ...(reading.lines.length > 0 ? ['', ...items] : [])].join('\n');
}

function disagreementsIn({ reading, conflicts }: MergedReading): string[] {
  return conflicts.map(({ field, values }) => {
    const said = values.map(({ source, value }) => `${value} (${source})`).join(', ');
    return `The files of invoice ${reading.number ?? ''} disagree on ${field}: ${said}; the first is used`;
  });
}

async function read(file: string, options: { json?: boolean; all?: boolean }): Promise<void> {
  const { invoices, faults } = await invoicesIn(file);
  const readings = invoices.map(({ reading }) => reading);
  if (readings.length === 0) {
    const others =
      faults.length > 1 ? ` (nor did the other ${faults.length - 1} in the zip give an invoice)` : '';
    throw new Error(`${faults[0] ?? ''}${others}`);
  }
  if (readings.length > 1 && !options.all)
    throw new Error(`${file} holds ${readings.length} invoices; add --all to print them all`);

  for (const warning of [...faults, ...invoices.flatMap(disagreementsIn)])
    console.error(`qmc: warning: ${printable(warning)}`);
  if (options.json) console.log(printableJson(options.all ? readings : readings[0]));
  else console.log(readings.map(summaryOf).join('\n\n'));
}

export function addInvoiceCommands(program: Command): void {
  program
    .command('invoice')
    .description('work with invoice files')
    .command('read')
    .description(
      'print what an invoice file says; nothing is stored, and nothing is checked with the tax authority',
    )
    .argument('<file>', 'XML, OFD, PDF, a picture with the QR code, or a zip of these')
    .option('--json', 'print JSON')
    .option('--all', 'print every invoice in the file; with --json, as an array')
    .action(read);
}
