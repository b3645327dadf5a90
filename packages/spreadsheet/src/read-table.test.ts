import { expect, test } from '@jest/globals';
import { MAX_FILE_BYTES, readTable, UnreadableFile } from './index';
import { workbook } from './testing';

const OPTIONS = { headers: ['名称'], chunkRows: 2 };
const ROWS = [['名称'], ['甲'], ['乙'], ['丙']];
const CSV = Buffer.from(ROWS.join('\n'));
const ignore = async () => undefined;

test('rows arrive in chunks, one file after another', async () => {
  const chunks = [];
  const collect = async (json) => void chunks.push(JSON.parse(json));
  const outlines = await Promise.all([
    readTable(workbook({ 名单: ROWS }, { bookType: 'xls' }), OPTIONS, collect),
    readTable(workbook({ 名单: ROWS }), { ...OPTIONS, chunkRows: 3 }, collect),
  ]);
  const [first, second, third] = [
    [2, ['甲']],
    [3, ['乙']],
    [4, ['丙']],
  ];
  expect(chunks).toEqual([[first, second], [third], [first, second, third]]);
  expect(outlines).toMatchObject([
    { rowCount: 3 },
    { sheet: '名单', columns: [{ letter: 'A', header: '名称' }] },
  ]);
});

test('a refusal keeps its class and both messages', async () => {
  const error = await readTable(Buffer.from('%PDF-1.7'), OPTIONS, ignore).catch((reason) => reason);
  expect(error).toBeInstanceOf(UnreadableFile);
  expect(error).toMatchObject({
    message: expect.stringContaining('不是表格'),
    english: expect.stringContaining('PDF'),
  });
});

test('an empty or oversized file is refused', async () => {
  await expect(readTable(Buffer.alloc(0), OPTIONS, ignore)).rejects.toThrow('是空的');
  await expect(readTable(Buffer.alloc(MAX_FILE_BYTES + 1), OPTIONS, ignore)).rejects.toThrow('50 MB');
});

test('an abort ends a read, whether it runs or waits for its turn', async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  let chunks = 0;
  const first = readTable(CSV, { ...OPTIONS, signal: running.signal }, async () => {
    chunks++;
    waiting.abort(new Error('No longer wanted'));
    await expect(second).rejects.toThrow('No longer wanted');
    running.abort(new Error('Cancelled'));
  });
  const second = readTable(CSV, { ...OPTIONS, signal: waiting.signal }, ignore);
  await expect(first).rejects.toThrow('Cancelled');
  expect(chunks).toBe(1);
});

test('a failure to take a chunk fails the read', async () => {
  await expect(readTable(CSV, OPTIONS, () => Promise.reject(new Error('Disk full')))).rejects.toThrow(
    'Disk full',
  );
});
