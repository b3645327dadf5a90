import type { ErrorBody } from '@qmc/contract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { audit } from '../audit/audit-log';
import { isBusy, isUniqueViolation } from '../database/database';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';

function asRefusal(error: unknown, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isUniqueViolation(error))
    return new Refusal(409, '已有相同的记录，请刷新后再看', { reason: 'duplicate' });
  if (isBusy(error))
    return new Refusal(503, '数据库正忙，请稍后重试', { en: 'The database is busy; try again' });

  const { statusCode = 500, code } = error as Partial<FastifyError>;
  if (statusCode === 413) {
    const limit = `${request.routeOptions.bodyLimit / 2 ** 20} MB`;
    return new Refusal(413, `提交的内容超过 ${limit} 的上限`, {
      en: `The upload is over the limit of ${limit}`,
    });
  }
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
  const refusal = asRefusal(error, request);
  if (!refusal) request.log.error(error);
  if (refusal?.status === 403 && request.caller) {
    const handle = store.as(request.caller.actor, { address: request.ip, requestId: request.id });
    const entry = {
      action: request.method,
      resource: request.routeOptions.url ?? '',
      summary: refusal.message,
    };
    await handle
      .write((context) => audit(context, { ...entry, outcome: 'refused' }))
      .catch((cause: unknown) => {
        request.log.error(cause, 'Could not log a refusal');
      });
  }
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
