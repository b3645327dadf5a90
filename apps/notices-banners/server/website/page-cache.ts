import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { CACHED_SECONDS, readOutlet } from '@qmc/outlet';
import type { SitePage } from '@qmc/outlet';
import { acceptsEncoding, namedCache } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { isReader } from '../notices/reads';

/** Browsers and proxies get what is left of the time within which a withdrawal must show. */
const KEPT_SECONDS = 10;

export interface Drawn extends Pick<SitePage, 'isLive' | 'onRead'> {
  type: string;
  text: string;
}

interface Encoded {
  headers: Record<string, string>;
  body: Buffer;
}

export interface ReadyPage extends Pick<SitePage, 'onRead'> {
  /** When its facts were read. */
  at: number;
  plain: Encoded;
  zipped: Encoded;
  callsPerMinute: number;
}

const pages = namedCache<ReadyPage>({
  name: 'site-pages',
  label: '网站的页面',
  maxEntries: 2000,
  maxBytes: 48 * 2 ** 20,
});
let changedAt = 0;

function keyOf({ headers, url = '' }: IncomingMessage): string {
  return [headers.host, headers['x-forwarded-host'], headers['x-forwarded-proto'], url].join('\n');
}

export function keptPage(request: IncomingMessage): ReadyPage | undefined {
  return pages.get(
    keyOf(request),
    ({ at }) => at > changedAt && performance.now() - at < KEPT_SECONDS * 1000,
  );
}

/** Also of pages that are being drawn just now. */
export function forgetPages(): void {
  changedAt = performance.now();
  pages.clear();
}

/** Draws a page, compresses it, and keeps it for the next visitors if it may. */
export async function readyPage(
  call: Call,
  draw: () => Promise<Drawn>,
  isPrivate: boolean,
): Promise<ReadyPage> {
  const at = performance.now();
  const { type, text, isLive, onRead } = await draw();
  const isKept = !isLive && !isPrivate;
  const plain = Buffer.from(text);
  const zipped = await promisify(gzip)(plain);
  const headers = {
    'content-type': type,
    'content-security-policy': String(call.reply.getHeader('content-security-policy')),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cache-control': isKept ? `public, max-age=${CACHED_SECONDS - KEPT_SECONDS}` : 'no-store',
    vary: 'Accept-Encoding',
  };
  const page = {
    at,
    plain: { body: plain, headers: { ...headers, 'content-length': String(plain.length) } },
    zipped: {
      body: zipped,
      headers: { ...headers, 'content-length': String(zipped.length), 'content-encoding': 'gzip' },
    },
    onRead: isPrivate ? undefined : onRead,
    callsPerMinute: (await readOutlet(call.db)).callsPerMinute,
  };
  if (isKept) pages.set(keyOf(call.request.raw), page, plain.length + zipped.length);
  return page;
}

/** The page as this visitor can read it. It counts as read. */
export function handOut(page: ReadyPage, request: IncomingMessage): Encoded {
  if (page.onRead && isReader(request)) page.onRead();
  return acceptsEncoding(request, 'gzip') ? page.zipped : page.plain;
}

const drawing = new Map<string, Promise<unknown>>();

/** Lets the first request for an address go ahead of the others, which then find its page in the cache. */
export async function behindTheFirst<Result>(
  request: IncomingMessage,
  work: () => Promise<Result>,
): Promise<Result> {
  const key = keyOf(request);
  const first = drawing.get(key);
  if (first) return first.then(work, work);
  const own = work();
  drawing.set(key, own);
  return own.finally(() => drawing.delete(key));
}
