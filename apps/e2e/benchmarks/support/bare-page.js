// A Fastify route that answers with the bytes of a file, and does nothing else.
import { readFileSync } from 'node:fs';
import fastify from 'fastify';

const page = readFileSync(process.argv[2]);
const app = fastify();
app.get('/*', (_request, reply) => reply.type('text/html').header('content-encoding', 'gzip').send(page));
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
