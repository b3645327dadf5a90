import type { Operation } from '@qmc/contract';
import * as z from 'zod/mini';
import { permissionOf } from './record';
import type { RecordRight, RecordType } from './record';

export type RecordCall<Input, Output> = Operation<z.ZodMiniType<Input, Input>, z.ZodMiniType<Output>>;

/** What every operation at `/api/<area>Manage/<name>/<verb>` has in common. */
export function recordVerb(
  type: RecordType,
  verb: string,
  action: RecordRight,
  summary: string,
): Omit<Operation, 'input' | 'output'> {
  return {
    method: 'POST',
    path: `/api/${type.area}Manage/${type.name}/${verb}`,
    summary,
    access: { permission: permissionOf(type, action) },
    resource: type.name,
  };
}

/** A record's call that also takes inputs which are no fields of it. */
export function extendInput<Input, Output, Shape extends z.core.$ZodShape>(
  call: RecordCall<Input, Output>,
  shape: Shape,
): RecordCall<Input & z.output<z.ZodMiniObject<Shape>>, Output> {
  const input: z.ZodMiniType = z.extend(call.input as z.ZodMiniType as z.ZodMiniObject, shape);
  return { ...call, input } as RecordCall<Input & z.output<z.ZodMiniObject<Shape>>, Output>;
}
