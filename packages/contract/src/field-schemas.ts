import * as z from 'zod/mini';
import type { Field, ValueOf } from './fields';
import { MAX_KEYWORD_LENGTH, MAX_PAGE, MAX_PAGE_SIZE } from './paging';
import { readField } from './read-field';

export type Schema<Value> = z.ZodMiniType<Value, Value>;

export function wireType(
  field: Field,
  error?: (issue: { input: unknown }) => string | undefined,
): z.ZodMiniType {
  const type = field.type === 'integer' ? z.number({ error }) : z.string({ error });
  return field.required ? type : z.nullable(type);
}

export function cleanedBy(read: (raw: unknown) => { value?: unknown; problem?: string }): z.ZodMiniTransform {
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

export function shapeOf(
  fields: Readonly<Record<string, Field>>,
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

type Given<Input> = Input extends Field ? ValueOf<Input> : z.output<Input>;

/** The values of some fields or schemas. Only a required field must be given. */
export type Inputs<Input> = { [K in keyof Input]?: Given<Input[K]> } & {
  [K in keyof Input as Input[K] extends { required: true } ? K : never]: Given<Input[K]>;
};

export function inputSchema(field: Field): z.ZodMiniType {
  return field.required ? fieldSchema(field) : z.optional(fieldSchema(field));
}

/** The input of a route that takes just these fields. */
export function fieldsSchema<const Fields extends Readonly<Record<string, Field>>>(
  fields: Fields,
): Schema<Inputs<Fields>> {
  return z.strictObject(shapeOf(fields, inputSchema)) as z.ZodMiniType as Schema<Inputs<Fields>>;
}
