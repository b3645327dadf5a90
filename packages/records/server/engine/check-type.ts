import { isCoded } from '@qmc/contract';
import type { FieldOfType } from '@qmc/contract';
import {
  fieldOf,
  permissionOf,
  permissionToFilter,
  statesAfter,
  statesBefore,
  statusFieldOf,
} from '../../contract';
import type { RecordType, RelatedFilters } from '../../contract';
import { parentFields } from '../storage/trees';

function* faultsOfRelated(type: RecordType, related: RelatedFilters, other?: RecordType): Generator<string> {
  if (!other) {
    yield `it is filtered by ${related.of}, which no domain lists in its records`;
    return;
  }
  const link = other.fields[related.by];
  if (link?.type !== 'reference' || link.to !== type.name || link.many)
    yield `${other.name}.${related.by} does not refer to one ${type.name}`;
  if (!statusFieldOf(other)?.[1].lapses || permissionOf(other, 'view') !== permissionToFilter(related))
    yield `to filter by ${other.name}, it needs a status that lapses and permissions of its own`;
  for (const [name, { field }] of Object.entries(related.filters)) {
    if (name in type.fields) yield `${name} is both a field and a related filter`;
    if (!isCoded(fieldOf(other, field))) yield `${name} filters by ${field}, which is not coded`;
  }
}

function* importFaultsOf(
  type: RecordType,
  name: string,
  { to, imported: { through, ifMissing } = {} }: FieldOfType<'reference'>,
  all: readonly RecordType[],
): Generator<string> {
  const target = all.find((other) => other.name === to);
  if (!target) return;
  const { title, fields, unique = [] } = target;
  if (through && !(through.title in type.fields && through.code in type.fields))
    yield `${name} is found through a field that does not exist`;
  if (through && !unique.some((key) => key.join() === through.code))
    yield `${name} is found through ${through.code}, which is not unique to a ${to}`;
  if (ifMissing === 'create' && Object.keys(fields).some((each) => each !== title && fields[each]?.required))
    yield `an import cannot create a ${to}, which needs more than its ${title}`;
}

function* faultsOf(type: RecordType, all: readonly RecordType[]): Generator<string> {
  const { match, unique = [] } = type;
  for (const name of [type.title, type.subtitle ?? type.title]) {
    const field = fieldOf(type, name);
    if (isCoded(field) || field.sensitive) yield `${name} cannot name a record, being coded or sensitive`;
  }
  for (const [name, field] of Object.entries(type.fields)) {
    if (field.sensitive && (field.searchable ?? field.sortable))
      yield `${name} is sensitive, so it may be neither searchable nor sortable`;
    if (field.type === 'reference' && !all.some((other) => other.name === field.to))
      yield `${name} refers to ${field.to}, which no domain lists in its records`;
    if (field.type === 'reference') yield* importFaultsOf(type, name, field, all);
  }
  for (const related of type.relatedFilters ?? [])
    yield* faultsOfRelated(
      type,
      related,
      all.find(({ name }) => name === related.of),
    );
  for (const [verb, action] of Object.entries(type.actions ?? {}))
    for (const [name, states] of [...statesBefore(type, action), statesAfter(type, action)].flatMap<
      [string, string | readonly string[]]
    >(Object.entries)) {
      const field = type.fields[name];
      if (field?.type !== 'status' || [states].flat().some((state) => !(state in field.options)))
        yield `${verb} names an unknown status`;
    }
  if (!match) return;
  if (parentFields(type).length > 0) yield 'a tree cannot be imported, as its rows are not checked for loops';
  // Either would let a second import of one file add its rows again, or fail on them.
  if (!match.at(-1)?.every((name) => fieldOf(type, name).required))
    yield 'the last set of match must hold only required fields';
  for (const fields of unique)
    if (!match.some((key) => key.join() === fields.join())) yield `match must include ${fields.join(' + ')}`;
}

/** Stops the server from starting on a description that the engine could not honour. */
export function checkRecordType(type: RecordType, all: readonly RecordType[]): void {
  const faults = [...faultsOf(type, all)];
  if (faults.length > 0) throw new Error(`The record type ${type.name} is faulty: ${faults.join('; ')}`);
}
