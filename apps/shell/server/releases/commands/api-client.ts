import { TOKEN_HEADER } from '@qmc/contract';
import type { ErrorBody, InputOf, Operation, OutputOf } from '@qmc/contract';
import { serverOrigin, setting } from '@qmc/server-kit';

const TIMEOUT_MS = 300_000;

export function serverAddress(): string {
  const server = setting('QMC_SERVER');
  if (!server) throw new Error("Set QMC_SERVER to the console's address, such as http://127.0.0.1:8080");
  return serverOrigin(server, 'QMC_SERVER');
}

/** Calls the server of `QMC_SERVER` with the token of `QMC_TOKEN`. */
export async function callServer<O extends Operation>(operation: O, input: InputOf<O>): Promise<OutputOf<O>> {
  const origin = serverAddress();
  const token = setting('QMC_TOKEN');
  if (!token || !/^[!-~]+$/.test(token)) throw new Error('Set QMC_TOKEN to a token from qmc token create');

  const isFile = input instanceof Uint8Array;
  const response = await fetch(origin + operation.path, {
    method: operation.method,
    headers: {
      [TOKEN_HEADER]: token,
      'content-type': isFile ? 'application/octet-stream' : 'application/json',
    },
    body: isFile ? (input as Uint8Array<ArrayBuffer>) : JSON.stringify(input),
    // Following one would hand the token to whoever it points at.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: unknown) => {
    const { cause = error } = error as Error;
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot reach ${origin}: ${message || String(code)}`, { cause: error });
  });

  const body = (await response.json().catch(() => undefined)) as Partial<ErrorBody> | undefined;
  if (typeof body?.code !== 'number')
    throw new Error(`${origin} answered HTTP ${response.status}, but not as qmc does`);
  if (body.code !== 0) throw new Error(body.msgEn ?? body.msg);
  return body.data as OutputOf<O>;
}
