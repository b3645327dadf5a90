import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Route } from './route';

/** A shorter body fits in one packet anyway. */
const LEAST_CHARACTERS = 1200;
const READS = /\/(select\w*|detail|history)$/;

const ENCODERS = {
  // Its usual level takes fifty times as long.
  br: (text: string) => promisify(brotliCompress)(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (text: string) => promisify(gzip)(text),
};

export function acceptsEncoding({ headers }: Pick<FastifyRequest, 'headers'>, encoding: string): boolean {
  const offers = (headers['accept-encoding'] ?? '').split(',');
  return offers.some((part) => part.split(';')[0]?.trim() === encoding && !/q=0(\.0*)?\s*$/.test(part));
}

/**
 * A compressed body's length tells whether a guess is in it (BREACH). So only reads are compressed, which hold no
 * token, password or unmasked number, and only those that another site cannot make a browser send.
 */
export function isCompressible({ operation: { method, path, access }, options }: Route): boolean {
  return access !== 'public' && !options.cookieAlone && (method === 'GET' || READS.test(path));
}

/** An `onSend` hook, for a body that holds no secret. */
export async function compress(
  request: FastifyRequest,
  reply: FastifyReply,
  body: unknown,
): Promise<unknown> {
  const [name, encode] = Object.entries(ENCODERS).find(([each]) => acceptsEncoding(request, each)) ?? [];
  if (typeof body !== 'string' || body.length < LEAST_CHARACTERS || !encode) return body;
  void reply.headers({ 'content-encoding': name, vary: 'Accept-Encoding' });
  return encode(body);
}
