import { once } from 'node:events';
import { createServer } from 'node:net';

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

export function originOf({ host, port }: Address): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
