// The parts of the server's OpenAPI document that the reference shows.
import type { ApiLabels } from '../../contract';

export interface Schema {
  $ref?: string;
  type?: string | string[];
  title?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  contentMediaType?: string;
}

type Content = Record<string, { schema?: Schema }>;

interface Described {
  summary?: string;
  description?: string;
  security?: unknown[];
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content } | undefined>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Described>>;
}

export interface Body {
  mediaType: string;
  schema: Schema;
}

export interface Endpoint {
  /** `METHOD path` */
  key: string;
  method: string;
  path: string;
  summary: string;
  subject: string;
  isPublic: boolean;
  permission?: { code: string; label: string };
  /** Of the path and the query, as one object. */
  parameters: Schema;
  body?: Body;
  reply?: Body;
}

function bodyOf(content: Content = {}): Body | undefined {
  const [first] = Object.entries(content);
  return first && { mediaType: first[0], schema: first[1].schema ?? {} };
}

export function endpointsOf({ paths }: ApiDocument, { subjects, permissions }: ApiLabels): Endpoint[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([verb, { parameters = [], ...described }]) => {
      const method = verb.toUpperCase();
      const key = `${method} ${path}`;
      const code = /`(.+)`/.exec(described.description ?? '')?.[1];
      return {
        key,
        method,
        path,
        summary: described.summary ?? '',
        subject: subjects[key] ?? '服务器',
        isPublic: described.security?.length === 0,
        permission: code === undefined ? undefined : { code, label: permissions[code] ?? code },
        parameters: {
          properties: Object.fromEntries(parameters.map(({ name, schema = {} }) => [name, schema])),
          required: parameters.filter(({ required }) => required).map(({ name }) => name),
        },
        body: bodyOf(described.requestBody?.content),
        reply: bodyOf(described.responses[200]?.content),
      };
    }),
  );
}

/** Those that hold every word, in their subject, address, summary or permission. */
export function matching(endpoints: readonly Endpoint[], keyword: string): Endpoint[] {
  const words = keyword.normalize('NFKC').toLowerCase().split(/\s+/);
  return endpoints.filter(({ subject, key, summary, permission }) => {
    const text = `${subject} ${key} ${summary} ${permission?.label ?? ''}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
