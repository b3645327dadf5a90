import { createHash, randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import { ENTERPRISE_API } from '../../cluster/support/site';
import type { Site } from '../../cluster/support/site';

const DECODERS = { gzip: createGunzip, br: createBrotliDecompress };

/**
 * Calls a verb of the enterprises, or a whole path, over one kept connection: with GET if there is no body. Not by
 * `fetch`, whose own cost would flatter a ratio.
 */
export function callerOf(port: number, headers = {}) {
  const agent = new Agent({ keepAlive: true });
  return async (verb: string, body?: object) => {
    const path = verb.startsWith('/') ? verb : `${ENTERPRISE_API}/${verb}`;
    const reply = await new Promise((resolve, reject) => {
      const options = {
        agent,
        method: body ? 'POST' : 'GET',
        headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
      };
      request(`http://127.0.0.1:${port}${path}`, options, (stream) => {
        const decode = DECODERS[stream.headers['content-encoding']];
        resolve(json(decode ? stream.pipe(decode()) : stream));
      })
        .on('error', reject)
        .end(JSON.stringify(body));
    });
    if (reply.code !== 0) throw new Error(`${verb}: ${reply.code} ${reply.msg}`);
    return reply.data;
  };
}

/** With a browser's session. The link is written into the store, as the command takes a second for each. */
export async function signedIn(site: Site, port: number, login: string, address = '192.0.2.1') {
  const token = randomUUID();
  await site.sql(`insert into login_link (token_hash, account_id, expires_at)
    select '${createHash('sha256').update(token).digest('hex')}', id, '${new Date(Date.now() + 600_000).toISOString()}' from account where login = '${login}'`);
  const { headers } = await fetch(`http://127.0.0.1:${port}/login/link?token=${token}`, {
    redirect: 'manual',
    headers: { 'x-forwarded-for': address },
  });
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  return callerOf(port, { cookie, 'Authentication-Token': /TOEKN=([^;]+)/.exec(cookie)[1] });
}

export async function milliseconds(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function percentile(times: number[], share: number) {
  return +times.toSorted((a, b) => a - b)[Math.floor(times.length * share)].toFixed(2);
}

/** The median times of some calls, made by turns so that a change in the machine's speed meets them all. */
export async function medians(calls: (() => Promise<unknown>)[], rounds = 20) {
  const times = calls.map(() => []);
  const until = performance.now() + 6000;
  while (times[0].length < rounds || performance.now() < until)
    for (const [at, call] of calls.entries()) times[at].push(await milliseconds(call));
  // The first half warms the servers up.
  return times.map((each) => percentile(each.slice(each.length / 2), 0.5));
}
