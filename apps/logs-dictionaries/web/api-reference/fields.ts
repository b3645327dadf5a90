import type { Schema } from './document';

const TYPES: Partial<Record<string, string>> = {
  string: '文本',
  integer: '整数',
  number: '数字',
  boolean: '布尔值',
  object: '对象',
  null: '空',
};

export interface FieldRow {
  /** The way down to it, such as `data.content.name`. */
  key: string;
  name: string;
  type: string;
  required: boolean;
  notes: string;
  children?: FieldRow[];
}

export function choicesOf(schema: Schema): Schema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];
}

function typeOf(schema: Schema): string {
  const names = choicesOf(schema).flatMap(({ type = [], items, contentMediaType, $ref }) => {
    if (contentMediaType) return '文件';
    if ($ref) return '对象';
    return [type]
      .flat()
      .map((name) => (name === 'array' ? `${typeOf(items ?? {})}数组` : (TYPES[name] ?? name)));
  });
  return [...new Set(names)].join('或') || '任意值';
}

function limitsOf(schema: Schema): string[] {
  const values = 'const' in schema ? [schema.const] : schema.enum;
  // A plain integer is described with the range of all integers.
  const bound = (word: string, value = Infinity): string | false =>
    Math.abs(value) < Number.MAX_SAFE_INTEGER && `${word} ${value}`;
  return [
    values && `取值 ${values.map(String).join('、')}`,
    bound('最小', schema.minimum),
    bound('最大', schema.maximum),
    schema.maxLength && `最多 ${schema.maxLength} 个字`,
    schema.maxItems && `最多 ${schema.maxItems} 项`,
    ...(schema.items ? choicesOf(schema.items).flatMap(limitsOf) : []),
  ].filter((note) => typeof note === 'string');
}

/** The fields of an object, or of the objects in an array, each with its own. */
export function fieldsOf(schema: Schema, above = ''): FieldRow[] {
  const choices = choicesOf(schema).flatMap((choice) => (choice.items ? choicesOf(choice.items) : choice));
  const objects = choices.filter(({ properties }) => properties);
  const names = new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)));
  return [...names].map((name) => {
    const field = { anyOf: objects.flatMap(({ properties }) => properties?.[name] ?? []) };
    const children = fieldsOf(field, `${above}${name}.`);
    const notes = [...field.anyOf, ...choicesOf(field)].flatMap(({ title, description }) => [
      title,
      description,
    ]);
    return {
      key: above + name,
      name,
      type: typeOf(field),
      required: objects.every(({ required }) => required?.includes(name)),
      notes: [...new Set([...notes, ...choicesOf(field).flatMap(limitsOf)])].filter(Boolean).join('；'),
      ...(children.length > 0 && { children }),
    };
  });
}
