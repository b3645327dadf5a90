import * as z from 'zod/mini';
import { isCoded, isInput, isRanged } from './fields';
import type { Field, ValueOf } from './fields';
import { MAX_KEYWORD_LENGTH, MAX_PAGE, MAX_PAGE_SIZE } from './paging';
import type { ListQuery } from './paging';
import { readBound, readField } from './read-field';
import { filterableFields, relatedFilterFields, sortableFields } from './record';
import type { RecordOf, RecordType, Update, Values } from './record';

type Schema<Value> = z.ZodMiniType<Value, Value>;

function wireType(field: Field, error?: (issue: { input: unknown }) => string | undefined): z.ZodMiniType {
  const type = field.type === 'integer' ? z.number({ error }) : z.string({ error });
  return field.required ? type : z.nullable(type);
}

function cleanedBy(read: (raw: unknown) => { value?: unknown; problem?: string }): z.ZodMiniTransform {
  return z.transform((raw, payload) => {
    const { value, problem } = read(raw);
    if (problem) payload.issues.push({ code: 'custom', message: problem, input: raw });
    return value;
  });
}

export function fieldSchema<const F extends Field>(field: F): Schema<ValueOf<F>>;
export function fieldSchema(field: Field): z.ZodMiniType {
  const cleaned = cleanedBy((raw) => readField(field, raw));
  const typed = wireType(field, ({ input }) => readField(field, input).problem ?? `${field.label}应为数字`);
  return z.pipe(typed.register(z.globalRegistry, { description: field.label }), cleaned);
}

function shapeOf(
  fields: RecordType['fields'],
  schemaOf: (field: Field) => z.ZodMiniType,
): Record<string, z.ZodMiniType> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, schemaOf(field)]));
}

export function integerBetween(min: number, max: number): z.ZodMiniNumber<number> {
  return z.int().check(z.gte(min), z.lte(max));
}

export const idSchema = z.string().check(z.minLength(1), z.maxLength(64));
export const versionSchema = integerBetween(1, 2 ** 31 - 1);
export const pageInput = z.optional(integerBetween(0, MAX_PAGE));
export const sizeInput = z.optional(integerBetween(1, MAX_PAGE_SIZE));
export const keywordInput = z.optional(z.string().check(z.maxLength(MAX_KEYWORD_LENGTH)));

export const idsSchema = z.array(idSchema).check(z.minLength(1), z.maxLength(MAX_PAGE_SIZE));

export function fieldNameSchema(type: RecordType): Schema<string> {
  return z.enum(Object.keys(type.fields));
}

function filterSchema(field: Field): z.ZodMiniType {
  const text = z.string().check(z.maxLength(MAX_KEYWORD_LENGTH));
  if (isCoded(field)) return z.union([text, z.array(text).check(z.maxLength(MAX_PAGE_SIZE))]);
  if (!isRanged(field)) return text;
  const bound = z.optional(
    z.pipe(
      z.nullable(text) as z.ZodMiniType,
      cleanedBy((raw) => readBound(field, raw)),
    ),
  );
  return z.strictObject({ from: bound, to: bound });
}

type QueryShape = { [K in keyof ListQuery]-?: z.ZodMiniOptional<Schema<NonNullable<ListQuery[K]>>> };

export function listQuerySchema(type: RecordType): z.ZodMiniObject<QueryShape, z.core.$strict> {
  const sort = z.strictObject({ field: z.enum(sortableFields(type)), order: z.enum(['asc', 'desc']) });
  const blank = z.strictObject({ blank: z.literal(true) });
  const filters = {
    ...shapeOf(filterableFields(type), (field) => z.optional(z.union([filterSchema(field), blank]))),
    ...shapeOf(relatedFilterFields(type), (field) => z.optional(filterSchema(field))),
  };
  return z.strictObject({
    page: pageInput,
    size: sizeInput,
    sort: z.optional(z.array(sort).check(z.maxLength(3))),
    keyword: keywordInput,
    filters: z.optional(
      z.strictObject(filters) as z.ZodMiniType as Schema<NonNullable<ListQuery['filters']>>,
    ),
  });
}

function writableFields(type: RecordType): Record<string, Field> {
  return Object.fromEntries(Object.entries(type.fields).filter(([, field]) => isInput(field)));
}

// The shapes below are built at run time, so their static types come from the record type instead.

type Addition<T extends RecordType> = Partial<Values<T>> & { requestKey?: string };

export function addSchema<T extends RecordType>(type: T): Schema<Addition<T>> {
  const shape = shapeOf(writableFields(type), inputSchema);
  return z.strictObject({ ...shape, requestKey: z.optional(idSchema) }) as z.ZodMiniType as Schema<
    Addition<T>
  >;
}

type ChangesShape<T extends RecordType> = { [K in keyof Values<T>]: z.ZodMiniOptional<Schema<Values<T>[K]>> };

/** Every field that an update may write, each optional. */
export function changesShape<T extends RecordType>(type: T): ChangesShape<T> {
  return shapeOf(writableFields(type), (field) => z.optional(fieldSchema(field))) as ChangesShape<T>;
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
    ...shapeOf(type.fields, wireType),
    unitId: z.string(),
    createdBy: z.nullable(z.string()),
    createdAt: z.string(),
    updatedAt: z.string(),
    updatedByName: z.nullable(z.string()),
    labels: z.record(z.string(), z.string()),
    colours: z.optional(z.record(z.string(), z.string())),
    allowed: z.object({
      update: z.boolean(),
      delete: z.boolean(),
      attach: z.optional(z.boolean()),
      actions: z.optional(z.array(z.string())),
      obstacles: z.optional(z.record(z.string(), z.string())),
    }),
  }) as z.ZodMiniType as Schema<RecordOf<T>>;
}

type Given<Input> = Input extends Field ? ValueOf<Input> : z.output<Input>;

/** The values of some fields or schemas. Only a required field must be given. */
export type Inputs<Input> = { [K in keyof Input]?: Given<Input[K]> } & {
  [K in keyof Input as Input[K] extends { required: true } ? K : never]: Given<Input[K]>;
};

export function inputSchema(field: Field): z.ZodMiniType {
  return field.required ? fieldSchema(field) : z.optional(fieldSchema(field));
}

/** The input of a route that takes just these fields. */
export function fieldsSchema<const Fields extends RecordType['fields']>(
  fields: Fields,
): Schema<Inputs<Fields>> {
  return z.strictObject(shapeOf(fields, inputSchema)) as z.ZodMiniType as Schema<Inputs<Fields>>;
}
