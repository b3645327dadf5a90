import { InvalidArgumentError } from 'commander';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function oneLineOf(maxLength: number): (text: string) => string {
  return (text) => {
    const line = text.trim();
    if (line !== '' && line.length <= maxLength && !/\p{Cc}/u.test(line)) return line;
    throw new InvalidArgumentError(`Give one line of 1 to ${maxLength} characters.`);
  };
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

export function explained(what: string): (error: unknown) => never {
  return (error) => {
    const problem = FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
    throw problem ? new Error(`Cannot ${what}: ${problem}`, { cause: error }) : error;
  };
}
