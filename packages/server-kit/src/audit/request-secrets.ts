import type { FastifyRequest } from 'fastify';
import type { Catalog } from '../core/catalog';
import { resourcesOf } from './labels';

const SECRET_NAME = /pass|pwd|token|secret|recovery|^code$/i;
const SECRET_HEADERS = ['authentication-token', 'token'];
const MAX_DEPTH = 3;
const MAX_SECRETS = 50;

/** The passwords, tokens and sensitive values that a request carries, which a message about it might quote. */
export function secretsOf(catalog: Catalog, { body, query, headers }: FastifyRequest): string[] {
  const sensitive = new Set(resourcesOf(catalog).flatMap(({ secretFields = [] }) => secretFields));
  const within = (input: unknown, depth: number): unknown[] => {
    if (typeof input !== 'object' || input === null || Buffer.isBuffer(input) || depth > MAX_DEPTH) return [];
    return Object.entries(input).flatMap(([name, value]: [string, unknown]) =>
      SECRET_NAME.test(name) || sensitive.has(name) ? [value] : within(value, depth + 1),
    );
  };
  return [...SECRET_HEADERS.map((name) => headers[name]), ...within(body, 1), ...within(query, 1)]
    .filter((value) => typeof value === 'string')
    .slice(0, MAX_SECRETS);
}
