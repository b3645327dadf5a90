import { PRESENCE_MS } from '@qmc/contract';
import { Refusal, tooLarge } from '../core/refusal';
import { keepAlive } from '../sessions/sessions';
import type { Call } from './route';
import { noteProgress } from './time-limits';

function refuseSize({ reply, request }: Call): Refusal {
  // Or Node would read the rest, to use the connection again.
  void reply.header('connection', 'close');
  return tooLarge(request.routeOptions.bodyLimit);
}

export function checkDeclaredSize(call: Call): void {
  const { headers, routeOptions } = call.request;
  if (Number(headers['content-length']) > routeOptions.bodyLimit) throw refuseSize(call);
}

/** The body of a `streamed` route as it arrives. It ends only if all of it came, and the caller still may call. */
export async function* streamedBody(call: Call): AsyncGenerator<Buffer> {
  const { request, session } = call;
  const { raw } = request;
  let bytes = 0;
  let presentAt = Date.now();
  try {
    for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > request.routeOptions.bodyLimit) throw refuseSize(call);
      noteProgress(raw);
      // Whoever waits for a long upload must not lose it for having been idle.
      if (session && Date.now() - presentAt > PRESENCE_MS) {
        presentAt = Date.now();
        await keepAlive(call, session);
      }
      yield chunk;
    }
  } catch (error) {
    throw raw.destroyed && !raw.complete ? new Refusal(422, '上传已取消或连接中断，文件没有保存') : error;
  } finally {
    // A browser reads a refusal only once it has sent everything.
    raw.resume();
  }
  await request.confirmCaller();
}
