import type { Operation } from './operation';
import * as z from 'zod/mini';

/** A public read that belongs to the association, and to none of its platforms. */
export function feedOperation<Shape extends z.core.$ZodShape, Output extends z.ZodMiniType>(
  path: string,
  summary: string,
  shape: Shape,
  output: Output,
): Operation<z.ZodMiniObject<Shape, z.core.$strict>, Output> {
  const input = z.strictObject(shape) as z.ZodMiniType as z.ZodMiniObject<Shape, z.core.$strict>;
  return { method: 'GET', path, summary, access: 'public', resource: 'outlet', input, output };
}
