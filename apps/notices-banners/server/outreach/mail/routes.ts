import { audit, findUpload, invalidField, offerAs, Refusal, route, sendUpload } from '@qmc/server-kit';
import type { Call, Context, Route } from '@qmc/server-kit';
import { mailApi, MAX_MAIL_BYTES, variableProblem } from '../../../contract';
import type { MailDraft } from '../../../contract';
import { gather } from '../audience/gather';
import { isMailbox } from '../audience/read-emails';
import { audienceRoutes } from '../audience/routes';
import { getDispatch } from '../dispatch/log';
import { planDispatch } from '../dispatch/plan';
import type { Plan } from '../dispatch/plan';
import { previewOf } from '../dispatch/preview';
import { dispatchRoutes } from '../dispatch/routes';
import { submit } from '../dispatch/submit';
import { givenAccess, providerRoutes } from '../provider';
import { bindAttachments, checkAttachments, keepAttachment } from './attachments';
import { mailChannel } from './channel';
import { smtpProvider } from './settings';

async function planMail(context: Context, { subject, body, audience, bindings }: MailDraft): Promise<Plan> {
  for (const [field, text] of Object.entries({ subject, body })) {
    const problem = variableProblem(text);
    if (problem) throw invalidField(field, problem);
  }
  const gathered = await gather(context, mailChannel, audience);
  return planDispatch(context, mailChannel, { title: subject, subject, body }, gathered, bindings);
}

/** A file is reached only through its mail, so that mail's scope decides. */
async function sendAttachment(call: Call, fileId: string): Promise<Buffer> {
  const upload = await findUpload(call, mailChannel.name, fileId);
  if (!upload) throw new Refusal(404, '文件不存在');
  await getDispatch(call, mailChannel, upload.recordId);
  const content = await sendUpload(call, upload);
  offerAs(call.reply.header('cache-control', 'no-store'), upload.fileName, 'attachment');
  return content;
}

export const mailRoutes: Route[] = [
  ...providerRoutes(smtpProvider, mailApi),
  ...audienceRoutes(mailChannel, mailApi),
  ...dispatchRoutes(mailChannel, mailApi),
  route(mailApi.test, async ({ to = null, ...given }, call) => {
    if (to !== null && !isMailbox(to))
      throw invalidField('to', '测试收件邮箱格式不对，应如 name@example.com');
    const access = await givenAccess(call, smtpProvider, given);
    const summary = `测试发信服务器 ${given.host} 的 ${given.port} 端口${to ? `，收件人 ${to}` : ''}`;
    await call.write((context) => audit(context, { action: 'test', resource: mailChannel.name, summary }));
    return (await import('./trial')).trySmtp(access, to);
  }),
  route(mailApi.attach, ({ file }, call) => keepAttachment(call, file), {
    body: { maxBytes: MAX_MAIL_BYTES, multipart: true },
  }),
  route(mailApi.file, ({ fileId }, call) => sendAttachment(call, fileId), {
    produces: 'application/octet-stream',
    cookieAlone: true,
  }),
  route(mailApi.preview, async (draft, call) => {
    await checkAttachments(call, draft.attachmentIds ?? []);
    return previewOf(call, await planMail(call, draft));
  }),
  route(mailApi.send, (draft, call) =>
    submit(
      call,
      mailChannel,
      draft,
      () => planMail(call, draft),
      (context, id) => bindAttachments(context, id, draft.attachmentIds ?? []),
    ),
  ),
];
