import type { ErrorBody } from '@qmc/contract';
import { isUniqueViolation } from '@qmc/database';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { reportFailure } from '../audit/error-log';
import type { Store } from '../core/context';
import { outageOf } from '../core/outage';
import { Refusal, tooLarge } from '../core/refusal';
import { callOf } from './mount-route';
import { logRefusal } from './refusals';

function asRefusal(error: unknown, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isUniqueViolation(error))
    return new Refusal(409, '已有相同的记录，请刷新后再看', { reason: 'duplicate' });

  const { statusCode = 500, code } = (error ?? {}) as Partial<FastifyError>;
  if (statusCode === 413) return tooLarge(request.routeOptions.bodyLimit);
  if (statusCode === 415) return new Refusal(422, '此接口不接受这种 Content-Type');
  if (code === 'FST_ERR_BAD_URL') return new Refusal(422, '地址中有无效的 % 编码');
  if (code?.endsWith('JSON_BODY')) return new Refusal(422, '请求内容不是有效的 JSON');
  return statusCode < 500 ? new Refusal(422, '请求格式有误') : undefined;
}

/** Turns any failure into an `ErrorBody`. An unexpected one is logged and shown only by its request id. */
export async function replyWithError(
  store: Store,
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const outage = outageOf(error);
  const refusal = outage ?? asRefusal(error, request);
  const call = callOf(store, request, reply);
  if (!refusal) await reportFailure(call, request, error);
  else if (outage) void reportFailure(call, request, error);
  else
    await logRefusal(call, request, refusal).catch((cause: unknown) => reportFailure(call, request, cause));
  const body: ErrorBody = refusal?.toBody() ?? {
    code: 500,
    msg: `服务器出错，请联系管理员（请求编号 ${request.id}）`,
    msgEn: `The server failed; its log has the cause under request ${request.id}`,
    data: null,
  };
  await reply
    .status(body.code)
    .type('application/json')
    .header('cache-control', 'no-store')
    .send(JSON.stringify(body));
}
