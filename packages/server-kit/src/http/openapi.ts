import type { SwaggerOptions } from '@fastify/swagger';
import { inputPlace, TOKEN_HEADER } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import type { FastifySchema } from 'fastify';
import * as z from 'zod/mini';
import { bodyKindOf } from './route';
import type { Route } from './route';

const BODY_TYPES = {
  json: 'application/json',
  form: 'application/x-www-form-urlencoded',
  file: 'application/octet-stream',
  multipart: 'multipart/form-data',
  stream: 'application/octet-stream',
};

const errorSchema = z.object({
  code: z.int(),
  msg: z.string(),
  msgEn: z.optional(z.string()),
  data: z.nullable(z.looseObject({ reason: z.optional(z.string()) })),
});

function jsonSchema(schema: z.ZodMiniType, io: 'input' | 'output'): Record<string, unknown> {
  const json: Record<string, unknown> = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override: ({ jsonSchema: part }) => {
      // Replies may gain fields, and a generated client must not reject them.
      if (io === 'output' && part.additionalProperties === false) delete part.additionalProperties;
    },
  });
  delete json.$schema;
  return json;
}

/** The inputs that the path does not name travel in the query. */
function addressSchemas({ path, input }: Operation): FastifySchema {
  const inputs = Object.entries((input as z.ZodMiniObject).shape);
  const part = (inPath: boolean): Record<string, unknown> => {
    const chosen = inputs.filter(([name]) => path.includes(`{${name}}`) === inPath);
    return jsonSchema(z.strictObject(Object.fromEntries(chosen)), 'input');
  };
  return { params: part(true), querystring: part(false) };
}

/** A route as @fastify/swagger wants it. It only documents: `parseInput` does the checking. */
function describe(route: Route): FastifySchema {
  const {
    operation,
    options: { produces },
  } = route;
  const body = bodyKindOf(route);
  const { access, summary, resource, input, output, bare } = operation;
  const file = { type: 'string', contentMediaType: 'application/octet-stream' };
  const reply = jsonSchema(
    bare ? output : z.object({ code: z.literal(0), data: output, msg: z.string() }),
    'output',
  );
  const place = { path: 'params', query: 'querystring', body: 'body' }[inputPlace(operation)];
  return {
    summary,
    tags: [resource],
    description: typeof access === 'object' ? `需要权限 \`${access.permission}\`。` : undefined,
    security: access === 'public' ? [] : [{ token: [] }],
    consumes: [BODY_TYPES[body]],
    ...(place === 'params'
      ? { ...addressSchemas(operation), ...(body === 'stream' && { body: file }) }
      : { [place]: body === 'file' ? file : jsonSchema(input, 'input') }),
    response: {
      200: produces ? { description: '文件', content: { [produces]: { schema: file } } } : reply,
      default: {
        ...jsonSchema(errorSchema, 'output'),
        description: '拒绝；`code` 等于 HTTP 状态码',
      },
    },
  };
}

/** zod defines a recursive type beside each use, but OpenAPI resolves references from the document's root. */
function withNamedSchemas<Document extends { components?: object }>(document: Document): Document {
  const schemas = {};
  const text = JSON.stringify(document, (key, value: unknown) => {
    if (key !== '$defs') return value;
    Object.assign(schemas, value);
    return undefined;
  });
  const moved = { ...(JSON.parse(text) as Document), components: { ...document.components, schemas } };
  return JSON.parse(JSON.stringify(moved).replaceAll('"#/$defs/', '"#/components/schemas/')) as Document;
}

export const openApiOptions: SwaggerOptions = {
  openapi: {
    openapi: '3.1.0',
    info: { title: 'qmc API', version: '1' },
    components: { securitySchemes: { token: { type: 'apiKey', in: 'header', name: TOKEN_HEADER } } },
  },
  transformObject: (document) =>
    'openapiObject' in document ? withNamedSchemas(document.openapiObject) : document.swaggerObject,
  transform: ({ url, route }) => {
    const described = route.config?.route;
    return {
      url: described ? url.replace(/\*$/, ':path') : url,
      schema: described ? describe(described) : { hide: true },
    };
  },
};
