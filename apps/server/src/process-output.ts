import type { Writable } from 'node:stream';
import { LOG_LEVELS, setting } from '@qmc/server-kit';
import type { LogLevel } from '@qmc/server-kit';

const MAX_UNREAD_BYTES = 4 * 2 ** 20;

export function logLevel(): LogLevel {
  // On a terminal, a line for each request would scroll the initial password away.
  const given = setting('QMC_LOG_LEVEL') ?? (process.stderr.isTTY ? 'warn' : 'info');
  const level = LOG_LEVELS.find((each) => each === given.toLowerCase());
  if (level) return level;
  throw new Error(`QMC_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not ${JSON.stringify(given)}`);
}

/** Drops lines while their reader is gone or far behind: the log must not bring the server down. */
export function forgiving(output: Writable): { write: (line: string) => void } {
  output.on('error', () => undefined);
  return {
    write(line) {
      if (output.writableLength < MAX_UNREAD_BYTES) output.write(line);
    },
  };
}
