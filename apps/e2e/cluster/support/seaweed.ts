import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { startDaemon } from './daemon';
import { newPort } from './network';

const WEED = process.env.QMC_TEST_WEED;

export function settingsOf({ endpoint, bucket, accessKey, secretKey }) {
  return {
    QMC_S3_ENDPOINT: endpoint,
    QMC_S3_BUCKET: bucket,
    QMC_S3_ACCESS_KEY: accessKey,
    QMC_S3_SECRET_KEY: secretKey,
  };
}

/** SeaweedFS on loopback, with one account. */
export async function startSeaweed() {
  const folder = await mkdtemp(join(tmpdir(), 'qmc-seaweed-'));
  const keys = { accessKey: 'qmc', secretKey: randomBytes(16).toString('hex') };
  const identities = [{ name: 'qmc', credentials: [keys], actions: ['Admin'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));
  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3'])
    for (const flag of [`${part}.port`, `${part}.port.grpc`]) ports[flag] = await newPort();
  const flags = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.electionTimeout': '500ms',
    'volume.max': 200,
    'volume.minFreeSpace': '100MiB',
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': 's3.json',
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const args = ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const port = ports['s3.port'];
  const store = { endpoint: `http://127.0.0.1:${port}`, region: 'us-east-1', pathStyle: true, ...keys };
  const client = new S3Client({
    endpoint: store.endpoint,
    region: store.region,
    credentials: { accessKeyId: keys.accessKey, secretAccessKey: keys.secretKey },
    forcePathStyle: true,
    defaultsMode: 'standard',
    maxAttempts: 1,
  });
  const send = (command) => client.send(command, { abortSignal: AbortSignal.timeout(30_000) });
  async function newBucket() {
    const bucket = `qmc-${randomBytes(4).toString('hex')}`;
    await send(new CreateBucketCommand({ Bucket: bucket }));
    return { ...store, bucket };
  }
  // An open port does not show that the parts behind it have found each other.
  async function storesFiles() {
    await send(new PutObjectCommand({ Bucket: (await newBucket()).bucket, Key: 'ready', Body: 'yes' }));
    return true;
  }
  const stop = await startDaemon(WEED, args, folder, storesFiles);
  return {
    port,
    newBucket,
    async stop() {
      client.destroy();
      await stop('SIGKILL');
      await rm(folder, { recursive: true });
    },
  };
}
