import { defineOperation, ERROR_REPORT_LIMITS, ERROR_REPORT_PATH } from '@qmc/contract';
import type { ErrorReport } from '@qmc/contract';
import { accountIdOf, countAttempt, logError, Refusal, route } from '@qmc/server-kit';
import * as z from 'zod/mini';

const REPORTS = { hits: 20, minutes: 10 };

const text = (max: number): z.ZodMiniString<string> => z.string().check(z.maxLength(max));
const name = z.optional(z.string().check(z.regex(/^[\w.+-]{1,64}$/)));

const reportBrowserError = defineOperation({
  path: ERROR_REPORT_PATH,
  summary: `把调用者页面上的错误记入异常日志；每 ${REPORTS.minutes} 分钟最多 ${REPORTS.hits} 次`,
  access: 'signed-in',
  resource: 'errorReport',
  input: z.strictObject({
    message: text(ERROR_REPORT_LIMITS.message).check(z.minLength(1)),
    stack: z.optional(text(ERROR_REPORT_LIMITS.stack)),
    page: text(ERROR_REPORT_LIMITS.page),
    remote: name,
    release: name,
  }) satisfies z.ZodMiniType<ErrorReport>,
  output: z.object({ requestId: z.string() }),
});

export const browserErrorRoute = route(
  reportBrowserError,
  async ({ message, stack, page, remote, release }, call) => {
    const { id: requestId, headers } = call.request;
    await call.write(async (context) => {
      const wait = await countAttempt(context, { name: `error-report:${accountIdOf(call)}`, ...REPORTS });
      if (wait > 0) throw new Refusal(429, `错误报告过于频繁，请 ${wait} 分钟后再试`);
      await logError(context, {
        source: 'browser',
        error: { message, stack },
        place: page.replace(/[?#].*/s, ''),
        remote,
        release,
        userAgent: headers['user-agent'],
      });
    });
    return { requestId };
  },
  { passive: true },
);
