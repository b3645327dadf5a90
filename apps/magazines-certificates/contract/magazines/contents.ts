import { fieldsSchema } from '@qmc/contract';
import * as z from 'zod/mini';

export const MAX_ENTRIES = 300;

export const ENTRY_FIELDS = {
  column: { type: 'text', label: '栏目', max: 50 },
  title: { type: 'text', label: '标题', max: 200, required: true },
  author: { type: 'text', label: '作者', max: 200 },
  page: { type: 'integer', label: '页码', min: 1, max: 2000, required: true },
} as const;

const text = z.nullable(z.string());

/** `page` is the printed number. */
export const entrySchema = z.object({ column: text, title: z.string(), author: text, page: z.int() });
export type ContentsEntry = z.output<typeof entrySchema>;

export const typedEntries = z
  .array(fieldsSchema(ENTRY_FIELDS))
  .check(z.maxLength(MAX_ENTRIES, `目录最多 ${MAX_ENTRIES} 条`));

export function pdfPageOf({ page }: ContentsEntry, { pageOffset }: { pageOffset: number | null }): number {
  return Math.max(1, page + (pageOffset ?? 0));
}
