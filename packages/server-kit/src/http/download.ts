import type { Readable } from 'node:stream';
import { datedFileName } from '@qmc/contract';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';

export const TABLE_TYPES = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};

export function offerAs(reply: FastifyReply, fileName: string, type: 'attachment' | 'inline'): void {
  // Browsers read the UTF-8 form. The plain one is for clients that know no other.
  const fallback = fileName.replace(/[^\w .()-]/g, '_');
  void reply.header('content-disposition', contentDisposition(fileName, { type, fallback }));
}

/** The body of a route that `produces` a table, under the specification's name for it. */
export function sendTable(
  reply: FastifyReply,
  name: string,
  format: keyof typeof TABLE_TYPES,
  table: Readable,
): Readable {
  offerAs(reply.type(TABLE_TYPES[format]), datedFileName(name, format), 'attachment');
  return table;
}
