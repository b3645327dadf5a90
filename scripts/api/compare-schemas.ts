import { isDeepStrictEqual } from 'node:util';
import type { Schema } from './schema';

/** Whether the earlier client sends the value or receives it. */
export type Direction = 'sent' | 'received';

const UPPER_BOUNDS = ['maxLength', 'maxItems', 'maxProperties', 'maximum', 'exclusiveMaximum'];
const LOWER_BOUNDS = ['minLength', 'minItems', 'minProperties', 'minimum', 'exclusiveMinimum'];
const STRUCTURE = [
  'type',
  'const',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'parameters',
  'returns',
];
const PROSE = ['description', 'title', 'examples', 'deprecated'];
const UNDERSTOOD = new Set([...UPPER_BOUNDS, ...LOWER_BOUNDS, ...STRUCTURE, ...PROSE, 'default']);
/** What a client may rely on in a reply, beside its structure. */
const PROMISES = ['format', 'contentMediaType', 'prefixItems', 'allOf', '$ref'];

/** The alternatives that a schema allows, each of one type and at most one value. */
function variantsOf({ anyOf, oneOf, enum: values, ...rest }: Schema): Schema[] {
  if (isDeepStrictEqual(rest.not, {})) return [];
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap((member) => variantsOf({ ...rest, ...member }));
  const types = [rest.type].flat();
  if (!values) return types.map((type) => ({ ...rest, type }));
  const typeOf = (value: unknown): string | undefined =>
    types.length === 1 ? types[0] : value === null ? 'null' : typeof value;
  return values.map((value) => ({ ...rest, type: typeOf(value), const: value }));
}

function typeCovers({ type: wide }: Schema, { type: narrow }: Schema): boolean {
  return wide === undefined || wide === narrow || (wide === 'number' && narrow === 'integer');
}

function nameOf(variant: Schema): string {
  return 'const' in variant ? JSON.stringify(variant.const) : String(variant.type ?? 'anything');
}

function fewest(lists: string[][]): string[] | undefined {
  return lists.sort((a, b) => a.length - b.length)[0];
}

function* narrowings(was: Schema, now: Schema, at: string): Generator<string> {
  // One fixed value needs no bounds, and a wider type that replaces it may well have some.
  for (const key of 'const' in was ? [] : [...UPPER_BOUNDS, ...LOWER_BOUNDS]) {
    const sign = UPPER_BOUNDS.includes(key) ? 1 : -1;
    const [before, after] = [was[key], now[key]] as (number | undefined)[];
    if (after !== undefined && (before === undefined || sign * after < sign * before))
      yield `${at}: ${key} was ${before ?? 'not set'} and is ${after}`;
  }
  // A rule that is not understood here, such as a pattern, may only stay or go.
  for (const key of Object.keys(now))
    if (!UNDERSTOOD.has(key) && !isDeepStrictEqual(was[key], now[key]))
      yield `${at}: ${key} is new or changed`;
  if ('default' in was && !isDeepStrictEqual(was.default, now.default)) yield `${at}: its default changed`;
  for (const name of now.required ?? [])
    if (!was.required?.includes(name)) yield `${at}.${name}: is newly required`;
  if (now.additionalProperties === false && was.additionalProperties !== false)
    yield `${at}: no longer accepts other fields`;
}

function* withdrawals(was: Schema, now: Schema, at: string): Generator<string> {
  for (const key of PROMISES)
    if (key in was && !isDeepStrictEqual(was[key], now[key])) yield `${at}: ${key} changed`;
  for (const name of was.required ?? [])
    if (now.properties?.[name] && !now.required?.includes(name)) yield `${at}.${name}: became optional`;
}

function* variantBreaks(was: Schema, now: Schema, direction: Direction, at: string): Generator<string> {
  if ((direction === 'sent' ? now : was).type === undefined && !('$ref' in was)) return;
  yield* (direction === 'sent' ? narrowings : withdrawals)(was, now, at);
  for (const [name, before] of Object.entries(was.properties ?? {})) {
    const after = now.properties?.[name];
    yield* after ? schemaBreaks(before, after, direction, `${at}.${name}`) : [`${at}.${name}: was removed`];
  }
  const inner = (
    before: Schema | boolean = {},
    after: Schema | boolean = {},
    step: string,
    way = direction,
  ): string[] =>
    typeof before === 'object' && typeof after === 'object'
      ? schemaBreaks(before, after, way, at + step)
      : [];
  yield* inner(was.additionalProperties, now.additionalProperties, '.*');
  yield* inner(was.items, now.items, '[]');
  yield* inner(was.returns, now.returns, '()');
  yield* inner(was.parameters, now.parameters, '.arguments', direction === 'sent' ? 'received' : 'sent');
}

/** Whatever could be sent must still be accepted. */
function sentBreaks(before: Schema[], after: Schema[], at: string): string[] {
  return before.flatMap((was) => {
    const fitting = after.filter(
      (now) => typeCovers(now, was) && (!('const' in now) || isDeepStrictEqual(now.const, was.const)),
    );
    const closest = fewest(fitting.map((now) => [...variantBreaks(was, now, 'sent', at)]));
    return closest ?? [`${at}: no longer accepts ${nameOf(was)}`];
  });
}

/** Whatever can arrive must be of a known type. Clients tolerate new values, and new cases of a union. */
function receivedBreaks(before: Schema[], after: Schema[], at: string): string[] {
  const breaks = (was: Schema, now: Schema): string[] => [...variantBreaks(was, now, 'received', at)];
  const isKept = (was: Schema): boolean =>
    after.some((now) => typeCovers(was, now) && was.const === now.const && breaks(was, now).length === 0);
  return after.flatMap((now) => {
    const known = before.filter((was) => typeCovers(was, now));
    if (known.length > 1 && known.every(isKept)) return [];
    const isReplaced = 'const' in now && known.every((was) => 'const' in was && !isKept(was));
    const closest = isReplaced ? undefined : fewest(known.map((was) => breaks(was, now)));
    return closest ?? [`${at}: may now be ${nameOf(now)}`];
  });
}

/** What would break a client that was written against `was`, as lines that start with the place. */
export function schemaBreaks(was: Schema, now: Schema, direction: Direction, at: string): string[] {
  if (isDeepStrictEqual(was, now)) return [];
  const compare = direction === 'sent' ? sentBreaks : receivedBreaks;
  return [...new Set(compare(variantsOf(was), variantsOf(now), at))];
}
