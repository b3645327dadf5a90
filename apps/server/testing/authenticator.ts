import { createHmac } from 'node:crypto';

/** What a phone would show. Written from RFC 4226 and RFC 6238, so that it shares no code with the server. */
export function totpCode(base32, at = Date.now()) {
  const bits = [...base32.replaceAll(' ', '')]
    .map((letter) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'))
    .join('');
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(at / 30_000)));
  const mac = createHmac('sha1', key).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** The code of the next half minute: accepted now, and not the one that an enrolment has just used up. */
export function nextTotpCode(base32) {
  return totpCode(base32, Date.now() + 30_000);
}
