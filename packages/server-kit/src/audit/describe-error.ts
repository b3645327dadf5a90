import { createHash } from 'node:crypto';
import { scrub, scrubLine } from './scrub';

const MAX_MESSAGE_LENGTH = 500;
const MAX_STACK_LENGTH = 6000;
const MAX_CAUSES = 3;

export interface ErrorText {
  message: string;
  /** Frames only: the lines before them repeat the message. */
  stack: string;
}

// As V8 writes them, and as Firefox and Safari do.
const FRAME = /^\s+at \S|^[^\s@]*@\S+:\d+/;

function readError(error: unknown): ErrorText & { cause?: unknown } {
  if (typeof error !== 'object' || error === null) return { message: String(error), stack: '' };
  const { name, code, message, stack, cause } = error as Record<string, unknown>;
  const kind = [name, code].filter((part) => typeof part === 'string').join(' ');
  const said = typeof message === 'string' ? message : '';
  return {
    message: [kind, said].filter(Boolean).join(': ') || 'An object that is no error was thrown',
    stack: typeof stack === 'string' ? stack.replace(said, '') : '',
    cause,
  };
}

/** Reads nothing but name, code, message and stack: drivers keep rows and parameters in other properties. */
export function describeError(error: unknown, known: readonly string[] = []): ErrorText {
  const chain = [readError(error)];
  for (let cause = chain[0]?.cause; cause && chain.length < MAX_CAUSES; cause = chain.at(-1)?.cause)
    chain.push(readError(cause));
  const framesOf = ({ stack }: ErrorText): string =>
    stack
      .split('\n')
      .flatMap((line) => (FRAME.test(line) ? line.trim() : []))
      .join('\n');
  return {
    message: chain.map(({ message }) => scrubLine(message, MAX_MESSAGE_LENGTH, known)).join(' ← '),
    stack: scrub(chain.map(framesOf).filter(Boolean).join('\ncaused by\n'), MAX_STACK_LENGTH, known),
  };
}

/** Leaves out what differs between two occurrences, or two builds, of one fault: ids, numbers and names. */
export function causeIdOf(where: string, { message, stack }: ErrorText): string {
  const [frame = ''] = stack.split('\n');
  const file = /([\w-]+)[\w.-]*(?:\?[^:]*)?(?::\d+)*\)?$/.exec(frame.slice(frame.lastIndexOf('/') + 1))?.[1];
  const general = message
    .replace(/“[^”]*”|https?:\S+/g, '')
    .replace(/[\w*-]+/g, (word) => (/\d/.test(word) ? '0' : word));
  return createHash('sha256').update([where, general, file].join('\n')).digest('hex').slice(0, 16);
}
