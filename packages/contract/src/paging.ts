import * as z from 'zod/mini';

export const DEFAULT_PAGE_SIZE = 20;
export const MAX_PAGE_SIZE = 200;
export const MAX_PAGE = 1_000_000;
export const MAX_KEYWORD_LENGTH = 100;

export interface Sort {
  field: string;
  order: 'asc' | 'desc';
}

/** One value, any of several values, an inclusive range of dates or numbers, or no value at all. */
export type Filter = string | string[] | { from?: string; to?: string } | { blank: true };

export interface ListQuery {
  /** From 0. */
  page?: number;
  size?: number;
  sort?: Sort[];
  keyword?: string;
  filters?: Record<string, Filter | undefined>;
}

export interface Page<Row> {
  content: Row[];
  totalElements: number;
}

export function pageOf<Row>(row: z.ZodMiniType<Row>): z.ZodMiniType<Page<Row>> {
  return z.object({ content: z.array(row), totalElements: z.number() });
}

function queryNumber(name: string, min: number, max: number): z.ZodMiniOptional<z.ZodMiniNumber> {
  const error = `${name} 应为 ${min} 到 ${max} 的整数`;
  return z.optional(
    z.coerce.number({ error }).check(z.multipleOf(1, error), z.gte(min, error), z.lte(max, error)),
  );
}

export const outletPaging = {
  page: queryNumber('page', 0, MAX_PAGE),
  size: queryNumber('size', 1, MAX_PAGE_SIZE),
};

/** The words that a visitor looks for. */
export const outletKeyword = { q: z.optional(z.string().check(z.maxLength(200, 'q 最多 200 个字'))) };
