// The age format (age-encryption.org), so that its own command opens a backup too.
import { Readable } from 'node:stream';
import { Refusal } from '@qmc/server-kit';

export const ENCRYPTED = '.age';
// 64 MB. The library derives the key on the thread that serves everyone, which its default would hold for seconds.
const WORK_FACTOR = 16;

type Bytes = AsyncIterable<Buffer>;

async function* buffersOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Buffer> {
  for await (const { buffer, byteOffset, length } of stream) yield Buffer.from(buffer, byteOffset, length);
}

function webStreamOf(chunks: Bytes): ReadableStream<Uint8Array> {
  return Readable.toWeb(Readable.from(chunks, { highWaterMark: 1 })) as ReadableStream<Uint8Array>;
}

export async function* encrypted(chunks: Bytes, passphrase: string): AsyncGenerator<Buffer> {
  const encrypter = new (await import('age-encryption')).Encrypter();
  encrypter.setPassphrase(passphrase);
  encrypter.setScryptWorkFactor(WORK_FACTOR);
  yield* buffersOf(await encrypter.encrypt(webStreamOf(chunks)));
}

export async function* decrypted(chunks: Bytes, passphrase: string, name: string): AsyncGenerator<Buffer> {
  const decrypter = new (await import('age-encryption')).Decrypter();
  decrypter.addPassphrase(passphrase);
  try {
    yield* buffersOf(await decrypter.decrypt(webStreamOf(chunks)));
  } catch (error) {
    // A failure to read has a code, and is not the backup's fault.
    if ((error as NodeJS.ErrnoException).code) throw error;
    throw new Refusal(422, '口令不对，或加密的备份不完整', {
      en: `The passphrase is wrong, or ${name} is cut short or damaged; try an earlier one beside it`,
    });
  }
}
