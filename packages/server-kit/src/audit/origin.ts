import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import { randomBytes } from 'node:crypto';
import { isIP } from 'node:net';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Origin } from '../core/context';

// No network of proxies is wider, and a few wider ranges would add up to every address.
const WIDEST_PREFIX = { ipv4: 8, ipv6: 7 };
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

const arrivals = new WeakMap<FastifyRequest, number>();

export function newRequestId(): string {
  return randomBytes(6).toString('hex');
}

/** Must come before the guard, whose work is part of a request's duration. */
export function timeRequests(app: FastifyInstance): void {
  app.addHook('onRequest', (request, _reply, done) => {
    arrivals.set(request, performance.now());
    done();
  });
}

/** One spelling for each address: no port, which some proxies add, and IPv4 without its IPv6 wrapping. */
export function plainAddress(text = ''): string | undefined {
  const bare = /^\[(.+)\](?::\d+)?$/.exec(text)?.[1] ?? text.replace(/^([\d.]+):\d+$/, '$1');
  const [address = ''] = bare.split('%');
  if (isIP(address) !== 6) return isIP(address) === 4 ? address : undefined;
  const short = new URL(`http://[${address}]`).hostname.slice(1, -1);
  const halves = /^::ffff:(\w+):(\w+)$/.exec(short)?.slice(1);
  return halves?.flatMap((half) => [parseInt(half, 16) >> 8, parseInt(half, 16) & 255]).join('.') ?? short;
}

export function originOf(request: FastifyRequest): Origin {
  return {
    // A trusted proxy may pass on a header that holds no address.
    address: plainAddress(request.ip) ?? plainAddress(request.socket.remoteAddress) ?? null,
    requestId: request.id,
    host: request.hostname.toLowerCase().replace(/\.$/, ''),
    startedAt: arrivals.get(request),
  };
}

declare module 'fastify' {
  interface FastifyInstance {
    /** What `request.ip` would be, for a request that is answered before Fastify sees it. */
    addressOf(request: IncomingMessage): string;
  }
}

export function addressFinder(proxies: string[] | false = false): FastifyInstance['addressOf'] {
  const isTrusted = proxyAddr.compile(proxies || []);
  // Parsing an address is slow, and nearly every request comes by the same proxy.
  let last = { address: '', isTrusted: false };
  return (request) =>
    proxyAddr(request, (address, hop) => {
      if (address !== last.address) last = { address, isTrusted: isTrusted(address, hop) };
      return last.isTrusted;
    });
}

function faultOf(entry: string): string | undefined {
  if (NAMED_RANGES.includes(entry)) return undefined;
  const everyone = 'would let any caller choose the address that is logged';
  if (/^(true|all|\*)$/i.test(entry)) return everyone;
  const [, address = '', prefix] = /^([^/%]*)(?:\/(\d{1,3}))?$/.exec(entry) ?? [];
  const family = isIP(address);
  const length = family === 4 ? 32 : 128;
  const bits = Number(prefix ?? length);
  if (family === 0 || bits > length) return 'is no IP address or range';
  if (family === 4) return bits < WIDEST_PREFIX.ipv4 ? everyone : undefined;
  // All of IPv4 is one small range near the start of IPv6.
  const widest = /^(::|[\d.]+$)/.test(plainAddress(address) ?? '')
    ? 96 + WIDEST_PREFIX.ipv4
    : WIDEST_PREFIX.ipv6;
  return bits < widest ? everyone : undefined;
}

/** Reads QMC_TRUST_PROXY into Fastify's `trustProxy`. */
export function trustedProxies(value: string | undefined): string[] | false {
  if (value === undefined || /^\s*(false)?\s*$/i.test(value)) return false;
  const entries = value.split(',').map((entry) => entry.trim());
  for (const entry of entries) {
    const fault = faultOf(entry);
    if (fault)
      throw new Error(`QMC_TRUST_PROXY: "${entry}" ${fault}; name the proxies, as in 127.0.0.1,10.0.0.0/24`);
  }
  return entries;
}
