import type { Schema } from './schema';

export type Content = Record<string, { schema: Schema }>;

export interface ApiOperation {
  description?: string;
  /** Empty for a public route. */
  security?: unknown[];
  'x-permission'?: string;
  parameters?: { in: string; name: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

/** The parts of an OpenAPI document that the reports read. */
export interface OpenApi {
  openapi: string;
  info: { title: string; version: string };
  security?: unknown[];
  paths: Record<string, Record<string, ApiOperation>>;
  components: Record<string, Record<string, unknown>>;
  /** By record type. The routes' schemas lack these, since a value is cleaned before it is checked. */
  'x-field-rules'?: Record<string, Schema>;
}

/** By method and path, as in `GET /healthz`. */
export function operationsOf({ paths }: Pick<OpenApi, 'paths'>): [route: string, operation: ApiOperation][] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): [string, ApiOperation] => [
      `${method.toUpperCase()} ${path}`,
      operation,
    ]),
  );
}
