import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { NetworkInterfaceInfo } from 'node:os';

const LINK_LOCAL = /^(169\.254\.|fe80:)/;

export interface Address {
  host: string;
  port: number;
}

export function explainListenError(error: unknown, { host, port }: Address): Error {
  const notOurs = `${host} is not an address of this machine; choose another with --host`;
  const explanations: Record<string, string> = {
    EADDRINUSE: `Port ${port} on ${host} is already in use; choose another with --port`,
    EACCES: `This user may not listen on port ${port}; choose one above 1023 with --port`,
    EADDRNOTAVAIL: notOurs,
    ENOTFOUND: notOurs,
    EAI_AGAIN: notOurs,
  };
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Error(explanations[code] ?? message, { cause: error });
}

/** Fails early, so that a second server started by mistake does not touch the first one's store. */
export async function checkAddressIsFree(address: Address): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(address);
  await once(probe, 'listening').catch((error: unknown) => {
    throw explainListenError(error, address);
  });
  await once(probe.close(), 'close');
}

function isEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function originOf({ host, port }: Address): string {
  if (isEveryAddress(host)) return `http://127.0.0.1:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

type Interfaces = () => NodeJS.Dict<NetworkInterfaceInfo[]>;

function outwardAddresses(listeningOn: string, interfaces: Interfaces): string[] {
  try {
    return Object.values(interfaces())
      .flatMap((entries = []) => entries)
      .filter(({ internal, family }) => !internal && (family === 'IPv4' || listeningOn === '::'))
      .map(({ address }) => address)
      .filter((address) => !LINK_LOCAL.test(address));
  } catch {
    // A sandboxed service may not list them.
    return [];
  }
}

/** How others reach a server that listens on `address`, given this machine's network interfaces. */
export function colleaguesHint(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces: Interfaces = networkInterfaces,
): string {
  if (/^(127\.|::1$)/.test(address))
    return 'Only this machine can connect. To let colleagues in, add --host 0.0.0.0, or put a proxy in front.';
  const hosts = isEveryAddress(address) ? outwardAddresses(address, interfaces) : [address];
  const origins = hosts.map((host) => originOf({ host, port })).join(' or ');
  return `Colleagues connect to ${origins || `port ${port} of this machine`}, if the firewall lets them.`;
}
