import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { createKeyFile, KEY_FILE, readKeyFile } from './key-file';

const MIN_KEY_LENGTH = 32;
const CIPHER = 'aes-256-gcm';
const FORMAT = 'v1';
const TAG = { authTagLength: 16 };

/**
 * Encrypts what the server must read back, and so cannot hash. `purpose` says whose secret it is, such as
 * `totp:<account id>`: a value copied to another row does not open there.
 */
export interface SecretBox {
  seal(purpose: string, secret: string): Promise<string>;
  /** Undefined if the key that sealed it is gone, or the value was altered. */
  open(purpose: string, sealed: string): Promise<string | undefined>;
  /** Equal for two boxes that seal with one key, of which it gives nothing away. */
  fingerprint(salt: string): Promise<string>;
}

function cipherKey(key: string): Buffer {
  return Buffer.from(hkdfSync('sha256', key, '', 'qmc stored secrets', 32));
}

function encrypt(key: string, purpose: string, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, cipherKey(key), nonce, TAG).setAAD(Buffer.from(purpose));
  const text = Buffer.concat([cipher.update(secret, 'utf8'), cipher.final()]);
  return [FORMAT, ...[nonce, text, cipher.getAuthTag()].map((part) => part.toString('base64url'))].join('.');
}

function decrypt(key: string, purpose: string, sealed: string): string | undefined {
  const [format, ...parts] = sealed.split('.');
  const [nonce, text, tag] = parts.map((part) => Buffer.from(part, 'base64url'));
  if (format !== FORMAT || !nonce || !text || !tag) return undefined;
  try {
    const cipher = createDecipheriv(CIPHER, cipherKey(key), nonce, TAG);
    cipher.setAAD(Buffer.from(purpose)).setAuthTag(tag);
    return Buffer.concat([cipher.update(text), cipher.final()]).toString('utf8');
  } catch {
    return undefined;
  }
}

/** Seals with `givenKey`, or else with a key file that it makes when first needed. It opens with either. */
export function secretBox(dataDir: string, givenKey: string | undefined): SecretBox {
  if (givenKey !== undefined && givenKey.length < MIN_KEY_LENGTH)
    throw new Error(`QMC_SECRET_KEY needs at least ${MIN_KEY_LENGTH} random characters`);
  // The file is read each time, so one that is put back works without a restart.
  async function sealingKey(): Promise<string> {
    const key = givenKey ?? (await readKeyFile(dataDir)) ?? (await createKeyFile(dataDir));
    if (key.length < MIN_KEY_LENGTH)
      throw new Error(`${KEY_FILE} in ${dataDir} is damaged; put the original back, or remove it`);
    return key;
  }
  return {
    seal: async (purpose, secret) => encrypt(await sealingKey(), purpose, secret),
    fingerprint: async (salt) =>
      Buffer.from(hkdfSync('sha256', await sealingKey(), salt, 'qmc key fingerprint', 16)).toString('hex'),
    async open(purpose, sealed) {
      const opened = givenKey === undefined ? undefined : decrypt(givenKey, purpose, sealed);
      if (opened !== undefined) return opened;
      const key = await readKeyFile(dataDir);
      return key ? decrypt(key, purpose, sealed) : undefined;
    },
  };
}
