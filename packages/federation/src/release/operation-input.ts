import type { Operation } from '@qmc/contract';
import * as z from 'zod/mini';

type Schema = z.core.JSONSchema.JSONSchema;

export interface OperationInput {
  /** Every field, as `name` or `outer.inner`, and every value of a closed list, as `name=value`. */
  accepted: string[];
  /** The outermost fields that a call must send. */
  required: string[];
}

function namesIn(schema: unknown, at: string): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { properties = {}, items, anyOf = [], oneOf = [], enum: values = [] } = schema as Schema;
  return [
    ...values.map((value) => `${at}=${String(value)}`),
    ...[items, ...anyOf, ...oneOf].flatMap((part) => namesIn(part, at)),
    ...Object.entries(properties).flatMap(([name, part]) => {
      const path = at ? `${at}.${name}` : name;
      return [path, ...namesIn(part, path)];
    }),
  ];
}

/** The build and the server both describe an input this way, so the gate compares like with like. */
export function inputOf({ input }: Operation): OperationInput {
  const schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  return { accepted: [...new Set(namesIn(schema, ''))], required: schema.required ?? [] };
}
