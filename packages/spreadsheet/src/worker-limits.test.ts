import { Readable } from 'node:stream';
import { afterEach, expect, jest, test } from '@jest/globals';
import * as limits from './limits';

// Small caps, so that small files reach them. Only modules imported after this see them.
jest.doMock('./limits', () => ({ ...limits, WORKER_HEAP_MB: 48, MAX_SHARED_STRINGS: 2 }));

async function read(text) {
  const { readTable } = await import('./read-table');
  return readTable(Buffer.from(text), { headers: ['名称'], chunkRows: 1000 }, async () => undefined);
}

afterEach(() => void jest.useRealTimers());

test('a file past the memory cap is refused', async () => {
  const rows = '<tr><td colspan=250><td>甲'.repeat(50_000);
  await expect(read(`<table><tr><td>名称${rows}</table>`)).rejects.toThrow('内存上限');
});

test('a parse past the time limit is refused', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  const reading = read('名称\n甲');
  // Promises alone lead up to the timer, so the worker cannot answer first.
  for (let turn = 0; turn < 1000 && jest.getTimerCount() === 0; turn++) await Promise.resolve();
  jest.advanceTimersByTime(limits.PARSE_SECONDS * 1000);
  await expect(reading).rejects.toThrow(`${limits.PARSE_SECONDS} 秒内未能读完`);
});

test('too many shared strings are refused before they reach the memory cap', async () => {
  const { readSharedStrings } = await import('./formats/xlsx/strings');
  const strings = (count) => readSharedStrings(Readable.from([`<sst>${'<si/>'.repeat(count)}</sst>`]));
  expect(await strings(2)).toEqual(['', '']);
  await expect(strings(3)).rejects.toThrow('内存上限');
});
