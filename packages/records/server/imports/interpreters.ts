import { joinIds, readField } from '@qmc/contract';
import type { CodedField, FieldOfType } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { fieldOf, loose } from '../../contract';
import type { ListedOption } from '../options/dictionaries';
import { listedOptions } from '../options/options';
import { recordTypeOf } from '../storage/record-types';
import { storedWhere } from '../storage/stored-records';
import type { Stored } from '../storage/stored-records';
import { folded, storedSpellings } from './identity';
import { importerOf } from './importer';
import { regionsNamed } from './read-region';
import { isUsualFormOf, otherFormsOf } from './usual-forms';

const OPTIONS_LISTED = 12;

export interface Meaning {
  /** Every value that the text could stand for, deleted and unreadable records included. */
  values: string[];
  /** Set unless exactly one of them can be used. A record that holds one already may keep it. */
  problem?: string;
  value?: string;
  /** More than one can be used. */
  several?: boolean;
  /** Set if the text is not quite the value's label. */
  warning?: string;
}

type Interpreter = (text: string) => Meaning;

function meaning(values: string[], problem: () => string, usable = values): Meaning {
  return usable.length === 1
    ? { values, value: usable[0] }
    : { values, problem: problem(), several: usable.length > 1 };
}

function regionInterpreter(label: string): Interpreter {
  return (text) => {
    const { regions } = regionsNamed(text);
    const labels = regions.slice(0, 4).map((each) => each.label);
    return meaning(
      regions.map(({ code }) => code),
      () =>
        regions.length > 0
          ? `${label}“${text}”可能是${labels.join('或')}，请写上省市`
          : `${label}“${text}”不是已知的省、市或区县，应如“江苏省南京市”`,
    );
  };
}

async function recordInterpreter(
  context: Context,
  field: FieldOfType<'reference'>,
  texts: readonly string[],
): Promise<Interpreter> {
  const target = recordTypeOf(context.catalog, field.to);
  const { spellings = {} } = importerOf(context, target);
  const keys = [...(target.unique ?? []), ...(target.match ?? []).filter(([name = '']) => name in spellings)];
  const codes = keys.flatMap((key) => (key.length === 1 ? key : []));
  const names = [...new Set([target.title, ...codes.filter((name) => !fieldOf(target, name).sensitive)])];
  // A record that was picked on screen comes by its id.
  const columns = [...names, 'id'];
  const cleaned = (name: string, text: string): string =>
    name === 'id'
      ? text
      : String((spellings[name]?.(text) ?? readField(fieldOf(target, name), text)).value ?? '');
  const found = new Map<string, Stored[]>();
  for (const name of columns) {
    const wanted = texts.flatMap((text) => storedSpellings(cleaned(name, text)));
    for (const record of await storedWhere(context, target, name, wanted)) {
      const key = `${name} ${folded(record[name] ?? '')}`;
      found.set(key, [...(found.get(key) ?? []), record]);
    }
  }
  const code = names[1] && fieldOf(target, names[1]).label;
  return (text) => {
    const matched = columns.flatMap((name) => found.get(`${name} ${folded(cleaned(name, text))}`) ?? []);
    const records = [...new Map(matched.map((record) => [record.id, record])).values()];
    const usable = records.filter(({ deletedAt, mayView }) => !deletedAt && mayView);
    const problem = (): string =>
      usable.length > 1
        ? `有 ${usable.length} 个名为“${text}”的${target.label}${code ? `，请改填它的${code}` : ''}`
        : `${field.label}“${text}”不在${target.label}名单中，请先新增该${target.label}或核对名称`;
    return meaning(
      records.map(({ id }) => id),
      problem,
      usable.map(({ id }) => id),
    );
  };
}

/** Several names in one cell. A name that holds a separator itself is tried whole first. */
async function listInterpreter(
  context: Context,
  field: FieldOfType<'reference'>,
  texts: readonly string[],
): Promise<Interpreter> {
  const partsOf = (text: string): string[] => text.split(/[、,，;；/|\s]+/).filter(Boolean);
  const listed = (text: string): string[] => text.split('、');
  const one = await recordInterpreter(
    context,
    field,
    texts.flatMap((text) => [text, ...listed(text), ...partsOf(text)]),
  );
  return (text) => {
    const readings = [[text], listed(text), partsOf(text)].map((names) => names.map(one));
    const found = readings.find((names) => names.length > 0 && names.every(({ value }) => value));
    const value = found && joinIds(found.flatMap((name) => name.value ?? []));
    if (value) return { values: [value], value };
    return { values: [], problem: (readings.at(-1)?.find(({ problem }) => problem) ?? one(text)).problem };
  };
}

export function optionInterpreter(field: CodedField, options: readonly ListedOption[]): Interpreter {
  const { label: name } = field;
  const othersOf = ({ value, otherLabels = [] }: ListedOption): readonly string[] =>
    ('otherLabels' in field && field.otherLabels?.[value]) || otherLabels;
  const offered = options.filter(({ disabled }) => !disabled);
  const listed = offered.slice(0, OPTIONS_LISTED).map(({ label }) => `“${label}”`);
  const more = offered.length > listed.length ? '等，见模板的下拉列表' : '';
  const advice = listed.length > 0 ? `，可填${listed.join('')}${more}` : '';
  // A disabled value still tells which record a row is about.
  const meaningOf = ({ value, label, disabled }: ListedOption): Meaning => ({
    values: [value],
    value,
    problem: disabled ? `${name}“${label}”已停用${advice}` : undefined,
  });
  return (text) => {
    const exact =
      options.find(({ label }) => label === text) ??
      options.find(({ label }) => loose(label) === loose(text)) ??
      options.find(({ value }) => value === text);
    if (exact) return meaningOf(exact);
    const [near, another] =
      otherFormsOf(
        loose(text),
        options.some(({ otherLabels }) => otherLabels),
      )
        .flatMap((form) => [
          options.filter((each) => [each.label, ...othersOf(each)].some((label) => loose(label) === form)),
          options.filter(({ label }) => isUsualFormOf(loose(label), form)),
          options.filter(({ value, otherLabels }) => otherLabels && loose(value) === form),
        ])
        .find(({ length }) => length > 0) ?? [];
    if (!near || another) return { values: [], problem: `${name}没有“${text}”这个选项${advice}` };
    return { ...meaningOf(near), warning: `${name}“${text}”按“${near.label}”导入` };
  };
}

export async function interpreterOf(
  context: Context,
  field: CodedField,
  texts: readonly string[],
  /** Entries that the dictionary is about to get. */
  coming: readonly string[] = [],
): Promise<Interpreter> {
  if (field.type === 'reference')
    return (field.many ? listInterpreter : recordInterpreter)(context, field, texts);
  if (field.type === 'region') return regionInterpreter(field.label);
  const added = coming.map((value) => ({ value, label: value, detail: null }));
  return optionInterpreter(field, [...(await listedOptions(context, field)), ...added]);
}
