import { isDeepStrictEqual } from 'node:util';
import type { Field } from '@qmc/contract';
import type { RecordType } from '@qmc/records/contract';
import type { DomainDescription, ServerDescription } from './server-description';
import type { OpenApi } from './openapi';
import type { Schema } from './schema';

const SIGNED_IN = [{ token: [] }];
/** They hold any value that fits their length or options. */
const PLAIN_TYPES: Field['type'][] = ['text', 'name', 'choice', 'status', 'integer'];
const RESTRICTIONS = [
  'fixed',
  'sensitive',
  'lowerCase',
  'notFuture',
  'notBefore',
  'dictionary',
  'to',
  'kind',
];

function ruleOf(field: Field): Schema {
  return {
    ...(field.type === 'integer'
      ? { type: 'integer', minimum: field.min, maximum: field.max }
      : { type: 'string', ...('max' in field && { maxLength: field.max }) }),
    ...(!PLAIN_TYPES.includes(field.type) && {
      format: 'many' in field && field.many ? 'references' : field.type,
    }),
    ...('options' in field && { enum: Object.keys(field.options) }),
    ...Object.fromEntries(
      Object.entries(field).filter(([key, value]) => RESTRICTIONS.includes(key) && value),
    ),
  };
}

function rulesOf({ fields }: RecordType): Schema {
  const properties = Object.entries(fields).map(([name, field]) => [name, ruleOf(field)] as const);
  return { type: 'object', properties: Object.fromEntries(properties) };
}

function reportOf(openApi: OpenApi, { name, records, routes }: DomainDescription): OpenApi {
  const paths: OpenApi['paths'] = {};
  for (const { method, path, access } of routes) {
    const operation = openApi.paths[path]?.[method.toLowerCase()];
    if (!operation) throw new Error(`The server's OpenAPI document lacks ${method} ${path}`);
    (paths[path] ??= {})[method.toLowerCase()] = {
      ...operation,
      // The description would only repeat the permission.
      ...(typeof access === 'object' && { description: undefined, 'x-permission': access.permission }),
      security: isDeepStrictEqual(operation.security, SIGNED_IN) ? undefined : operation.security,
    };
  }
  const text = JSON.stringify(paths);
  const { schemas = {}, ...components } = openApi.components;
  return {
    ...openApi,
    info: { ...openApi.info, title: `${openApi.info.title}: ${name}` },
    security: SIGNED_IN,
    paths,
    'x-field-rules': Object.fromEntries(records.map((type) => [type.name, rulesOf(type)])),
    components: { ...components, schemas: text.includes('"$ref"') ? schemas : {} },
  };
}

/** One document for each app, so that a team reviews its own. The kit's few routes count as the server's. */
export function httpReports({ openApi, domains }: ServerDescription): Map<string, OpenApi> {
  const owned = new Set(
    domains.flatMap(({ routes }) => routes.map(({ method, path }) => `${method} ${path}`)),
  );
  const routes = Object.entries(openApi.paths)
    .flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => ({ method: method.toUpperCase(), path })),
    )
    .filter(({ method, path }) => !owned.has(`${method} ${path}`));
  const kit = { name: 'server', records: [], routes };
  return new Map([...domains, kit].map((domain) => [domain.name, reportOf(openApi, domain)]));
}
