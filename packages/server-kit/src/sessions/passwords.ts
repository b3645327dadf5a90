import { randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

// Without the characters that are mistaken for each other when read from a terminal.
const READABLE = 'abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';

export function randomPassword(): string {
  return Array.from({ length: 16 }, () => READABLE.charAt(randomInt(READABLE.length))).join('');
}

/** Argon2id at OWASP's minimum cost. Full-width and half-width characters count as the same. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

/** Takes as long without a stored hash as with one, so timing does not reveal which logins exist. */
export async function verifyPassword(stored: string | null | undefined, password: string): Promise<boolean> {
  if (stored) return verify(stored, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
