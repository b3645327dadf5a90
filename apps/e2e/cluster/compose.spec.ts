import { randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { openFiles } from '@qmc/server-kit';
import { CORE_SCHEMA, load, mergeTag } from 'js-yaml';
import { ROOT } from '../support/qmc';
import { startDaemon } from './support/daemon';
import { expect, test } from './support/fixtures';
import { isListening, newPort, rawRequest } from './support/network';

const read = (name: string) => readFile(join(ROOT, 'docker', name), 'utf8');
const { services } = load(await read('compose.cluster.yaml'), { schema: CORE_SCHEMA.withTags(mergeTag) });

/** SeaweedFS with the compose file's flags and its nginx, with only their ports and folders replaced. */
async function startStore(folder: string, stops: (() => Promise<void>)[]) {
  const keys = { accessKeyId: 'qmc', secretAccessKey: randomBytes(16).toString('hex') };
  const here = (text: string) => text.replace(/(?<=[ =:])\/(tmp|run\/s3|data)\b/g, folder);
  const flags = [
    `-filer.localSocket=${folder}/filer.sock`,
    '-master.electionTimeout=500ms',
    '-volume.minFreeSpace=100MiB',
    '-volume.max=20',
  ];
  for (const part of ['master', 'volume', 'filer', 's3'])
    for (const flag of ['port', 'port.grpc']) flags.push(`-${part}.${flag}=${await newPort()}`);
  const weed = [
    `AWS_ACCESS_KEY_ID=${keys.accessKeyId}`,
    `AWS_SECRET_ACCESS_KEY=${keys.secretAccessKey}`,
    process.env.QMC_TEST_WEED,
    ...services.seaweedfs.command.map(here),
    ...flags,
  ];

  const port = await newPort();
  await mkdir(folder);
  await writeFile(
    join(folder, 'nginx.conf'),
    here(await read('s3.nginx.conf')).replace('listen 8333', `listen 127.0.0.1:${port}`),
  );
  const nginx = [
    '-p',
    folder,
    '-c',
    'nginx.conf',
    '-e',
    'stderr',
    '-g',
    `daemon off; user ${userInfo().username};`,
  ];
  const stopNginx = await startDaemon(process.env.QMC_TEST_NGINX, nginx, folder, () => isListening(port));
  stops.push(() => stopNginx('SIGTERM'));

  const store = { endpoint: `http://127.0.0.1:${port}`, region: 'us-east-1' };
  const client = new S3Client({
    ...store,
    credentials: keys,
    forcePathStyle: true,
    defaultsMode: 'standard',
    maxAttempts: 1,
  });
  const stopWeed = await startDaemon('env', weed, folder, () =>
    client.send(new CreateBucketCommand({ Bucket: 'qmc' })).then(() => true),
  );
  stops.push(() => stopWeed('SIGKILL'));
  client.destroy();
  const account = { accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey };
  return { port, objectStore: { ...store, ...account, bucket: 'qmc', pathStyle: true } };
}

test("the compose file's SeaweedFS is reached only through its S3 socket, and only with the keys", async ({
  scratch,
}) => {
  expect(services.seaweedfs.network_mode).toBe('none');
  expect(services.qmc1.environment.QMC_S3_ENDPOINT).toBe('http://s3:8333');

  const stops = [];
  try {
    const { port, objectStore } = await startStore(join(scratch, 'store'), stops);
    const files = await openFiles({ dataDir: scratch, objectStore });
    const [key, content] = ['a/名 单+%2F&#?.bin', randomBytes(20 * 2 ** 20)];
    await files.write(key, content);
    await files.write('a/plain', Buffer.from('private'));
    expect((await buffer(await files.readStream(key))).equals(content)).toBe(true);
    for (const method of ['GET', 'PUT', 'DELETE'])
      expect((await rawRequest(port, '/qmc/a/plain', { method })).status).toBe(403);
  } finally {
    for (const stop of stops) await stop();
  }
});
