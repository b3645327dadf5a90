import type { FastifyServerOptions } from 'fastify';
import { describeError } from './describe-error';
import { scrub } from './scrub';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

interface Lines {
  write(line: string): unknown;
}

function scrubbed(line: string): string {
  // Value by value, so that the line stays JSON. An id is ours, and must stay as the user was shown it.
  const clean = JSON.stringify(JSON.parse(line), (name, value: unknown) =>
    typeof value === 'string' && name !== 'reqId' ? scrub(value) : value,
  );
  return `${clean}\n`;
}

/** Fastify's `logger`: lines of JSON, scrubbed whoever wrote them. */
export function processLog(output: Lines, level: LogLevel = 'warn'): FastifyServerOptions['logger'] {
  return {
    level,
    formatters: { level: (label) => ({ level: label }) },
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    serializers: { err: (error) => ({ type: 'Error', ...describeError(error) }) },
    stream: { write: (line) => void output.write(scrubbed(line)) },
  };
}
