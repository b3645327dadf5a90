import { isIPv4, isIPv6 } from 'node:net';
import { plainAddress } from './origin';

function groupsOf(address: string): string[] {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
}

/** What to count attempts by: an IPv4 address, or the /64 within which an IPv6 host picks any address. */
export function networkOf(address: string | null): string {
  if (address && isIPv4(address)) return address;
  const plain = plainAddress(address ?? '') ?? String(address);
  return isIPv6(plain) ? `${groupsOf(plain).slice(0, 4).join(':')}::/64` : plain;
}
