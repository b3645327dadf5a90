import {
  cleanedBy,
  fieldSchema,
  idSchema,
  inputSchema,
  isCoded,
  isInput,
  isRanged,
  keywordInput,
  MAX_KEYWORD_LENGTH,
  MAX_PAGE_SIZE,
  pageInput,
  readBound,
  shapeOf,
  sizeInput,
  versionSchema,
  wireType,
} from '@qmc/contract';
import type { Field, ListQuery, Schema } from '@qmc/contract';
import * as z from 'zod/mini';
import { filterableFields, relatedFilterFields, sortableFields } from './record';
import type { RecordOf, RecordType, Update, Values } from './record';
import { standingSchema } from './timeline';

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
    ...(type.timeline && { standings: z.optional(z.array(standingSchema)) }),
    allowed: z.object({
      update: z.boolean(),
      delete: z.boolean(),
      attach: z.optional(z.boolean()),
      actions: z.optional(z.array(z.string())),
      obstacles: z.optional(z.record(z.string(), z.string())),
    }),
  }) as z.ZodMiniType as Schema<RecordOf<T>>;
}
