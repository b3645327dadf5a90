import type { TableOutline } from './table';

/** The file itself arrives on standard input. */
export interface WorkerInput {
  headers: readonly string[];
  sheet: string | undefined;
  chunkRows: number;
}

/** The worker answers each request with the next of these, so it never runs ahead of its reader. */
export type WorkerReply =
  | { kind: 'chunk'; json: string }
  | { kind: 'done'; outline: TableOutline }
  | { kind: 'refused'; message: string; english: string }
  | { kind: 'failed'; error: unknown };
