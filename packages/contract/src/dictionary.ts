import * as z from 'zod/mini';
import { integerBetween } from './field-schemas';
import { defineOperation } from './operation';
import { MAX_PAGE, pageOf } from './paging';

/** The page size that fetches a whole dictionary. */
export const DICTIONARY_FETCH_SIZE = 9999;

/** Names of the theme's palettes, not colour values, so that each is readable in the light and in the dark. */
export const DICTIONARY_COLOURS = {
  red: '红色',
  orange: '橙色',
  yellow: '黄色',
  green: '绿色',
  cyan: '青色',
  blue: '蓝色',
  purple: '紫色',
  magenta: '粉色',
  grey: '灰色',
} as const;

export type DictionaryColour = keyof typeof DICTIONARY_COLOURS;

/** A dictionary that a domain needs. It is created once; administrators own it from then on. */
export interface DictionaryDefault {
  name: string;
  label: string;
  entries: readonly (readonly [value: string, label: string])[];
  /** By value: what people's sheets also call it, or its parts. A letter of a standard is read as a value too. */
  otherLabels?: Readonly<Record<string, readonly string[]>>;
}

export const dictionaryEntrySchema = z.object({
  id: z.string(),
  version: z.int(),
  dictName: z.string(),
  label: z.string(),
  value: z.string(),
  dictSort: z.nullable(z.int()),
  colour: z.nullable(z.string()),
  /** `enabled`, or `disabled`: records may keep the value, but none may take it. */
  status: z.nullable(z.string()),
});

export type DictionaryEntry = z.output<typeof dictionaryEntrySchema>;

/** Declared here, not by the domain that serves it, because any form may hold a dictionary field. */
export const listDictionaryEntries = defineOperation({
  method: 'GET',
  path: '/api/dictDetail',
  summary: '按显示顺序列出一个字典的各项',
  access: 'signed-in',
  resource: 'dictionaryEntry',
  bare: true,
  input: z.strictObject({
    dictName: z.optional(z.string().check(z.maxLength(64))),
    page: z.optional(z.pipe(z.coerce.number(), integerBetween(0, MAX_PAGE))),
    size: z.optional(z.pipe(z.coerce.number(), integerBetween(1, DICTIONARY_FETCH_SIZE))),
  }),
  output: pageOf(dictionaryEntrySchema),
});
