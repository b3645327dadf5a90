import { endOfDay, holdsMany, parseFen, readField, startOfDay } from '@qmc/contract';
import type { Field, Filter, ListQuery } from '@qmc/contract';
import type { Catalog } from '@qmc/server-kit';
import { sql } from 'kysely';
import type { Expression, SqlBool } from 'kysely';
import { fieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import { computedFilterOf } from './computed-filters';
import { keywordConditions } from './keywords';
import type { Narrowing } from './keywords';
import { hasStatusToday } from './lapse';
import { recordTypeOf } from './record-types';
import { regionPrefix } from './regions';
import { anyOf, contains, containsText } from './text-match';
import type { Condition } from './text-match';
import { parentFields } from './trees';

function within(type: RecordType, name: string, { from, to }: { from?: string; to?: string }): Condition[] {
  const bound = (text: string, ofDay: (date: string) => string): unknown => {
    if (name === 'createdAt') return ofDay(text);
    const kind = fieldOf(type, name).type;
    return kind === 'money' ? parseFen(text) : kind === 'integer' ? Number(text) : text;
  };
  return [
    ...(from ? [sql<SqlBool>`${sql.ref(name)} >= ${bound(from, startOfDay)}`] : []),
    ...(to ? [sql<SqlBool>`${sql.ref(name)} <= ${bound(to, endOfDay)}`] : []),
  ];
}

/** True where a coded field holds this value, alone or among others. */
export function refersTo(name: string, field: Field, id: string): Condition {
  if (!holdsMany(field)) return sql`${sql.ref(name)} = ${id}`;
  return contains(sql`',' || ${sql.ref(name)} || ','`, `,${id},`);
}

/** A node of a tree includes those below it. */
function refersBelow(name: string, tree: RecordType, parent: string, ids: string[]): Condition {
  const table = sql.table(tree.name);
  return sql`${sql.ref(name)} in (with recursive below (id) as (select id from ${table} where ${among(sql`id`, ids)}
    union select node.id from ${table} as node join below on ${sql.ref(`node.${parent}`)} = below.id)
    select id from below)`;
}

function among(value: Expression<unknown>, texts: string[]): Condition {
  return sql`${value} in (${sql.join(texts)})`;
}

/** A province includes its cities and counties. */
function inRegions(column: Expression<unknown>, codes: string[]): Condition {
  const prefixes = codes.map(regionPrefix);
  return anyOf(
    [...new Set(prefixes.map(({ length }) => length))].map((length) =>
      among(
        sql`substr(${column}, 1, ${sql.lit(length)})`,
        prefixes.filter((prefix) => prefix.length === length),
      ),
    ),
  );
}

/** One condition for all the texts where there is one, as a row must not cost more for each further text. */
function equalsAny(catalog: Catalog, type: RecordType, name: string, texts: string[]): Condition {
  const field = fieldOf(type, name);
  const column = sql.ref(name);
  if (field.type === 'status' && field.lapses) return hasStatusToday(type, texts);
  if (holdsMany(field)) return anyOf(texts.map((text) => refersTo(name, field, text)));
  if (field.type === 'reference') {
    const target = recordTypeOf(catalog, field.to);
    const [parent] = parentFields(target);
    return parent ? refersBelow(name, target, parent, texts) : among(column, texts);
  }
  if (field.type === 'region') return inRegions(column, texts);
  if (field.type === 'link') return anyOf(texts.map((text) => containsText(name, text)));
  const cleaned = texts.map((text) => String(readField(field, text).value ?? text));
  if ((field.type === 'text' || field.type === 'name') && !field.sensitive)
    return anyOf(cleaned.map((text) => containsText(name, text)));
  return among(column, cleaned);
}

function matches(catalog: Catalog, type: RecordType, name: string, filter: Filter): Condition[] {
  if (typeof filter === 'object' && !Array.isArray(filter)) {
    const computed = computedFilterOf(catalog, type, name);
    if ('blank' in filter) return [computed ? sql`not ${computed.where({})}` : sql`${sql.ref(name)} is null`];
    if (!computed) return within(type, name, filter);
    // A script may send an open end as null.
    const range = Object.fromEntries(Object.entries(filter).filter(([, bound]) => bound));
    return Object.keys(range).length > 0 ? [computed.where(range)] : [];
  }
  const texts = [filter].flat().flatMap((text) => text.trim() || []);
  return texts.length > 0 ? [equalsAny(catalog, type, name, [...new Set(texts)])] : [];
}

export function conditionsOf(
  catalog: Catalog,
  type: RecordType,
  { keyword = '', filters = {} }: ListQuery,
  narrowing?: Narrowing,
): Condition[] {
  return [
    ...keywordConditions(catalog, type, keyword, narrowing),
    ...Object.entries(filters).flatMap(([name, filter]) =>
      filter ? matches(catalog, type, name, filter) : [],
    ),
  ];
}
