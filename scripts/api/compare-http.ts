import { schemaBreaks } from './compare-schemas';
import type { Direction } from './compare-schemas';
import { operationsOf } from './openapi';
import type { ApiOperation, Content, OpenApi } from './openapi';
import type { Schema } from './schema';

export type HttpApi = Pick<OpenApi, 'paths' | 'x-field-rules'>;

function parametersOf({ parameters = [] }: ApiOperation, place: string): Schema {
  const here = parameters.filter((each) => each.in === place);
  return {
    type: 'object',
    properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
    required: here.filter(({ required }) => required).map(({ name }) => name),
  };
}

function contentBreaks(was: Content = {}, now: Content = {}, direction: Direction, at: string): string[] {
  return Object.entries(was).flatMap(([type, { schema }]) =>
    now[type] ? schemaBreaks(schema, now[type].schema, direction, at) : `${at}: is no longer ${type}`,
  );
}

function* operationBreaks(was: ApiOperation, now: ApiOperation, route: string): Generator<string> {
  const permission = now['x-permission'];
  if (was.security?.length === 0 && now.security?.length !== 0) yield `${route}: is no longer public`;
  if (permission && permission !== was['x-permission'])
    yield `${route}: now needs the permission ${permission}`;
  for (const place of ['path', 'query', 'header'])
    yield* schemaBreaks(parametersOf(was, place), parametersOf(now, place), 'sent', `${route} ${place}`);
  if (now.requestBody && !was.requestBody) yield `${route}: now needs a body`;
  yield* contentBreaks(was.requestBody?.content, now.requestBody?.content, 'sent', `${route} input`);
  for (const [status, { content }] of Object.entries(was.responses)) {
    const at = `${route} ${status === 'default' ? 'refusal' : 'reply'}`;
    yield* contentBreaks(content, now.responses[status]?.content, 'received', at);
  }
}

/** `now` is every domain's report, so a route may move from one to another. */
export function httpBreaks(was: HttpApi, now: readonly HttpApi[]): string[] {
  const operations = new Map(now.flatMap(operationsOf));
  const rules = new Map(now.flatMap((report) => Object.entries(report['x-field-rules'] ?? {})));
  return [
    ...operationsOf(was).flatMap(([route, before]) => {
      const after = operations.get(route);
      return after ? [...operationBreaks(before, after, route)] : `${route}: was removed`;
    }),
    // A record type that has gone shows in its routes.
    ...Object.entries(was['x-field-rules'] ?? {}).flatMap(([name, before]) =>
      schemaBreaks(before, rules.get(name) ?? before, 'sent', `record ${name}`),
    ),
  ];
}
