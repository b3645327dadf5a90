import {
  DEFAULT_PAGE_SIZE,
  isCoded,
  isRanged,
  MAX_KEYWORD_LENGTH,
  MAX_PAGE,
  MAX_PAGE_SIZE,
  readBound,
} from '@qmc/contract';
import type { Field, Filter, Sort } from '@qmc/contract';
import { filterableFields, relatedFilterFields, sortableFields } from './record';
import type { Can, RecordType } from './record';

/** What a list's address holds. The server writes such addresses too, for tiles and search results. */
export interface ListState {
  /** From 0, as in the API. The address counts from 1, as people do. */
  page: number;
  size: number;
  sort: Sort[];
  keyword: string;
  filters: Record<string, Filter>;
  /** Empty for the columns that the screen or its user usually shows. */
  columns: string[];
  /** The list shows the recycle bin. */
  bin: boolean;
}

/** Names the record whose detail is open. */
export const OPEN_PARAMETER = 'open';
/** Names the import whose dialog is open. */
export const IMPORT_PARAMETER = 'import';
/** Names the way in which a list that has several is laid out. */
export const LAYOUT_PARAMETER = 'layout';

function wholeNumber(text: string | null, max: number): number | undefined {
  return text !== null && /^[1-9]\d*$/.test(text) && Number(text) <= max ? Number(text) : undefined;
}

function searchable(text: string | null): string {
  return (text ?? '').replaceAll('\0', '').slice(0, MAX_KEYWORD_LENGTH);
}

// A filter's parameter has a prefix, since a record may have a field named `size` or `page`.
function readFilter(name: string, field: Field, params: URLSearchParams): Filter | undefined {
  if (isRanged(field)) {
    const [from, to] = ['from', 'to'].map((bound) => readBound(field, params.get(`${bound}.${name}`)).value);
    return (from ?? to) ? { from: from ?? undefined, to: to ?? undefined } : undefined;
  }
  const texts = params.getAll(`f.${name}`).slice(0, MAX_PAGE_SIZE).map(searchable).filter(Boolean);
  if (field.sensitive) return undefined;
  return isCoded(field) && texts.length > 1 ? texts : texts[0];
}

/** Ignores what the server would refuse, so an old bookmark or an edited address still opens the list. */
export function readListAddress(type: RecordType, search: string, can?: Can): ListState {
  const params = new URLSearchParams(search);
  const [field = '', order] = params.get('sort')?.split('.') ?? [];
  const related = relatedFilterFields(type);
  const blanks = params.getAll('blank').filter((name) => !(name in related));
  const filters = Object.entries(filterableFields(type, can)).flatMap(([name, each]) => {
    const filter = blanks.includes(name) ? ({ blank: true } as const) : readFilter(name, each, params);
    return filter ? [[name, filter] as const] : [];
  });
  const columns = new Set(params.get('columns')?.split('.'));
  return {
    page: (wholeNumber(params.get('page'), MAX_PAGE) ?? 1) - 1,
    size: wholeNumber(params.get('size'), MAX_PAGE_SIZE) ?? DEFAULT_PAGE_SIZE,
    sort: sortableFields(type).includes(field) ? [{ field, order: order === 'desc' ? 'desc' : 'asc' }] : [],
    keyword: searchable(params.get('keyword')),
    filters: Object.fromEntries(filters),
    columns: [...columns].filter((name) => Object.hasOwn(type.fields, name)),
    bin: params.has('bin'),
  };
}

type Pair = [name: string, value: string | false | undefined];

function filterPairs([name, filter]: [string, Filter]): Pair[] {
  if (typeof filter === 'string' || Array.isArray(filter))
    return [filter].flat().map((value) => [`f.${name}`, value]);
  if ('blank' in filter) return [['blank', name]];
  return [
    [`from.${name}`, filter.from],
    [`to.${name}`, filter.to],
  ];
}

/** Leaves defaults out, so that an untouched list has a bare address. */
export function writeListAddress(state: Partial<ListState>, more: Record<string, string> = {}): string {
  const { page = 0, size = DEFAULT_PAGE_SIZE, sort: [sort] = [], keyword = '', filters = {} } = state;
  const pairs: Pair[] = [
    ['bin', state.bin && '1'],
    ['keyword', keyword],
    ...Object.entries(filters).flatMap(filterPairs),
    ['sort', sort && `${sort.field}.${sort.order}`],
    ['page', page > 0 && String(page + 1)],
    ['size', size !== DEFAULT_PAGE_SIZE && String(size)],
    ['columns', state.columns?.join('.')],
    ...Object.entries(more),
  ];
  const query = new URLSearchParams(
    pairs.flatMap(([name, value]) => (value ? [[name, value]] : [])),
  ).toString();
  return query && `?${query}`;
}

/** Opens one record's detail, on the page at `path` that lists it. */
export function recordAddress(path: string, id: string): string {
  return path + writeListAddress({}, { [OPEN_PARAMETER]: id });
}
