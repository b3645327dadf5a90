import { extname } from 'node:path';
import { ENCODINGS, FILE_PATH, MANIFEST_FILE, REMOTE_NAME, VERSION } from '@qmc/federation/release';
import { acceptsEncoding, callOf, Refusal } from '@qmc/server-kit';
import type { Call, Store } from '@qmc/server-kit';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { findRelease, manifestOf } from '../releases/registry';
import { releaseFolder } from '../releases/stored-files';

// HTML is absent on purpose: nothing under these paths may pass for a page.
const MEDIA_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

function missing(): Refusal {
  return new Refusal(404, '文件不存在');
}

/** A file's name holds its hash or its version, so browsers may keep it for good. */
async function sendImmutable(
  { files, request, reply }: Call,
  folder: string,
  path: string,
): Promise<FastifyReply> {
  const key = `${folder}/${path}`;
  if (!FILE_PATH.test(path) || !(await files.has(key))) throw missing();
  const wanted = ENCODINGS.filter(({ name }) => acceptsEncoding(request, name));
  for (const { name, suffix } of [...wanted, { name: undefined, suffix: '' }]) {
    const content = await files.read(key + suffix);
    if (!content) continue;
    if (name) void reply.header('content-encoding', name);
    return reply
      .type(MEDIA_TYPES[extname(path)] ?? 'application/octet-stream')
      .headers({ 'cache-control': 'public, max-age=31536000, immutable', vary: 'Accept-Encoding' })
      .send(content);
  }
  throw missing();
}

export function serveStaticFiles(app: FastifyInstance, store: Store): void {
  const open = { config: { access: 'public' } } as const;

  app.get<{ Params: { name: string } }>('/assets/:name', open, (request, reply) =>
    sendImmutable(callOf(store, request, reply), 'assets', request.params.name),
  );

  app.get<{ Params: { remote: string; version: string; '*': string } }>(
    '/remotes/:remote/:version/*',
    open,
    async (request, reply) => {
      const { remote, version, '*': path } = request.params;
      const call = callOf(store, request, reply);
      const release =
        REMOTE_NAME.test(remote) && VERSION.test(version) && (await findRelease(call, { remote, version }));
      if (!release) throw missing();
      if (path === MANIFEST_FILE) return manifestOf(call, release);
      return sendImmutable(call, releaseFolder(release), path);
    },
  );
}
