import { parseDate } from './dates';
import { DEFAULT_PAGE_SIZE, MAX_KEYWORD_LENGTH, MAX_PAGE, MAX_PAGE_SIZE } from './paging';
import type { Filter, Sort } from './paging';
import { filterableFields, sortableFields } from './record';
import type { RecordType } from './record';

/** What a list's address holds. The server writes such addresses too, for tiles and search results. */
export interface ListState {
  /** From 0, as in the API. The address counts from 1, as people do. */
  page: number;
  size: number;
  sort: Sort[];
  keyword: string;
  filters: Record<string, Exclude<Filter, string[]>>;
}

/** Names a record that the list should open. */
export const OPEN_PARAMETER = 'open';

function wholeNumber(text: string | null, max: number): number | undefined {
  return text !== null && /^[1-9]\d*$/.test(text) && Number(text) <= max ? Number(text) : undefined;
}

function searchable(text: string | null): string {
  return (text ?? '').replaceAll('\0', '').slice(0, MAX_KEYWORD_LENGTH);
}

// A filter's parameter has a prefix, since a record may have a field named `size` or `page`.
function readFilters(type: RecordType, params: URLSearchParams): ListState['filters'] {
  const filters: ListState['filters'] = {};
  for (const [name, field] of Object.entries(filterableFields(type))) {
    const [from, to] = ['from', 'to'].map((bound) => parseDate(params.get(`${bound}.${name}`) ?? ''));
    const text = searchable(params.get(`f.${name}`));
    if (params.getAll('blank').includes(name)) filters[name] = { blank: true };
    else if (field.type === 'date' && (from ?? to)) filters[name] = { from, to };
    else if (field.type !== 'date' && text) filters[name] = text;
  }
  return filters;
}

/** Ignores what the server would refuse, so an old bookmark or an edited address still opens the list. */
export function readListAddress(type: RecordType, search: string): ListState {
  const params = new URLSearchParams(search);
  const [field = '', order] = params.get('sort')?.split('.') ?? [];
  return {
    page: (wholeNumber(params.get('page'), MAX_PAGE) ?? 1) - 1,
    size: wholeNumber(params.get('size'), MAX_PAGE_SIZE) ?? DEFAULT_PAGE_SIZE,
    sort: sortableFields(type).includes(field) ? [{ field, order: order === 'desc' ? 'desc' : 'asc' }] : [],
    keyword: searchable(params.get('keyword')),
    filters: readFilters(type, params),
  };
}

/** Leaves defaults out, so that an untouched list has a bare address. */
export function writeListAddress(state: Partial<ListState>, more: Record<string, string> = {}): string {
  const { page = 0, size = DEFAULT_PAGE_SIZE, sort: [sort] = [], keyword = '', filters = {} } = state;
  const pairs: [string, string | false | undefined][] = [
    ['keyword', keyword],
    ...Object.entries(filters).flatMap(([name, filter]): [string, string | undefined][] => {
      if (typeof filter === 'string') return [[`f.${name}`, filter]];
      if ('blank' in filter) return [['blank', name]];
      return [
        [`from.${name}`, filter.from],
        [`to.${name}`, filter.to],
      ];
    }),
    ['sort', sort && `${sort.field}.${sort.order}`],
    ['page', page > 0 && String(page + 1)],
    ['size', size !== DEFAULT_PAGE_SIZE && String(size)],
    ...Object.entries(more),
  ];
  const query = new URLSearchParams(
    pairs.flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ).toString();
  return query && `?${query}`;
}
