import * as z from 'zod/mini';
import type { Field, ValueOf } from './fields';
import { MAX_KEYWORD_LENGTH, MAX_PAGE, MAX_PAGE_SIZE } from './paging';
import type { ListQuery } from './paging';
import { readField } from './read-field';
import { filterableFields, sortableFields } from './record';
import type { RecordOf, RecordType, Update, Values } from './record';

type Schema<Value> = z.ZodMiniType<Value, Value>;

function wireType(field: Field, error?: (issue: { input: unknown }) => string | undefined): z.ZodMiniType {
  const type = field.type === 'integer' ? z.number({ error }) : z.string({ error });
  return field.required ? type : z.nullable(type);
}

export function fieldSchema<const F extends Field>(field: F): Schema<ValueOf<F>>;
export function fieldSchema(field: Field): z.ZodMiniType {
  const cleaned = z.transform((raw, payload) => {
    const { value, problem } = readField(field, raw);
    if (problem) payload.issues.push({ code: 'custom', message: problem, input: raw });
    return value;
  });
  const typed = wireType(field, ({ input }) => readField(field, input).problem ?? `${field.label}应为数字`);
  return z.pipe(typed.register(z.globalRegistry, { description: field.label }), cleaned);
}

function shapeOf(
  { fields }: Pick<RecordType, 'fields'>,
  schemaOf: (field: Field) => z.ZodMiniType,
): Record<string, z.ZodMiniType> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, schemaOf(field)]));
}

export function integerBetween(min: number, max: number): z.ZodMiniNumber<number> {
  return z.int().check(z.gte(min), z.lte(max));
}

export const idSchema = z.string().check(z.minLength(1), z.maxLength(64));
export const versionSchema = integerBetween(1, 2 ** 31 - 1);

function filterSchema(field: Field): z.ZodMiniType {
  const text = z.string().check(z.maxLength(MAX_KEYWORD_LENGTH));
  switch (field.type) {
    case 'dictionary':
      return z.union([text, z.array(text).check(z.maxLength(MAX_PAGE_SIZE))]);
    case 'date': {
      const bound = z.optional(fieldSchema({ type: 'date', label: field.label }));
      return z.strictObject({ from: bound, to: bound });
    }
    default:
      return text;
  }
}

export function listQuerySchema(type: RecordType): Schema<ListQuery> {
  const sort = z.strictObject({ field: z.enum(sortableFields(type)), order: z.enum(['asc', 'desc']) });
  const blank = z.strictObject({ blank: z.literal(true) });
  const filters = shapeOf({ fields: filterableFields(type) }, (field) =>
    z.optional(z.union([filterSchema(field), blank])),
  );
  return z.strictObject({
    page: z.optional(integerBetween(0, MAX_PAGE)),
    size: z.optional(integerBetween(1, MAX_PAGE_SIZE)),
    sort: z.optional(z.array(sort).check(z.maxLength(3))),
    keyword: z.optional(z.string().check(z.maxLength(MAX_KEYWORD_LENGTH))),
    filters: z.optional(z.strictObject(filters)),
  }) as Schema<ListQuery>;
}

// The shapes below are built at run time, so their static types come from the record type instead.

export function addSchema<T extends RecordType>(type: T): Schema<Partial<Values<T>>> {
  const shape = shapeOf(type, (field) =>
    field.required ? fieldSchema(field) : z.optional(fieldSchema(field)),
  );
  return z.strictObject(shape) as z.ZodMiniType as Schema<Partial<Values<T>>>;
}

type ChangesShape<T extends RecordType> = { [K in keyof Values<T>]: z.ZodMiniOptional<Schema<Values<T>[K]>> };

/** Every field, each optional. */
export function changesShape<T extends RecordType>(type: T): ChangesShape<T> {
  return shapeOf(type, (field) => z.optional(fieldSchema(field))) as ChangesShape<T>;
}

export function updateSchema<T extends RecordType>(type: T): Schema<Update<T>> {
  const shape = changesShape(type);
  return z.strictObject({ id: idSchema, version: versionSchema, ...shape }) as z.ZodMiniType as Schema<
    Update<T>
  >;
}

export function recordSchema<T extends RecordType>(type: T): Schema<RecordOf<T>> {
  return z.object({
    id: z.string(),
    version: z.int(),
    ...shapeOf(type, wireType),
    unitId: z.string(),
    createdBy: z.nullable(z.string()),
    createdAt: z.string(),
    updatedAt: z.string(),
    updatedByName: z.nullable(z.string()),
    allowed: z.object({ update: z.boolean(), delete: z.boolean() }),
  }) as z.ZodMiniType as Schema<RecordOf<T>>;
}
