import {
  DEFAULT_PAGE_SIZE,
  MAX_KEYWORD_LENGTH,
  MAX_PAGE,
  MAX_PAGE_SIZE,
  sortableFields,
} from '@qmc/contract';
import type { RecordType, Sort } from '@qmc/contract';

export interface ListState {
  /** From 0, as in the API. The address counts from 1, as people do. */
  page: number;
  size: number;
  sort: Sort[];
  keyword: string;
  filters: Record<string, string>;
}

// Marks filters, since a record may have a field named `size` or `page`.
const FILTER_PREFIX = 'f.';

function wholeNumber(text: string | null, max: number): number | undefined {
  return text !== null && /^[1-9]\d*$/.test(text) && Number(text) <= max ? Number(text) : undefined;
}

function searchable(text: string | null): string {
  return (text ?? '').replaceAll('\0', '').slice(0, MAX_KEYWORD_LENGTH);
}

/** Ignores what the server would refuse, so an old bookmark or an edited address still opens the list. */
export function readListAddress(type: RecordType, filterable: readonly string[], search: string): ListState {
  const params = new URLSearchParams(search);
  const [field = '', order] = params.get('sort')?.split('.') ?? [];
  const filters = filterable.map((name) => [name, searchable(params.get(FILTER_PREFIX + name))] as const);
  return {
    page: (wholeNumber(params.get('page'), MAX_PAGE) ?? 1) - 1,
    size: wholeNumber(params.get('size'), MAX_PAGE_SIZE) ?? DEFAULT_PAGE_SIZE,
    sort: sortableFields(type).includes(field) ? [{ field, order: order === 'desc' ? 'desc' : 'asc' }] : [],
    keyword: searchable(params.get('keyword')),
    filters: Object.fromEntries(filters.filter(([, value]) => value !== '')),
  };
}

/** Leaves defaults out, so that an untouched list has a bare address. */
export function writeListAddress({ page, size, sort: [sort], keyword, filters }: ListState): string {
  const params = new URLSearchParams();
  if (keyword) params.set('keyword', keyword);
  for (const [name, value] of Object.entries(filters)) if (value) params.set(FILTER_PREFIX + name, value);
  if (sort) params.set('sort', `${sort.field}.${sort.order}`);
  if (page > 0) params.set('page', String(page + 1));
  if (size !== DEFAULT_PAGE_SIZE) params.set('size', String(size));
  const query = params.toString();
  return query && `?${query}`;
}
