import { audit, route } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { smsApi } from '../../../contract';
import type { SmsDraft } from '../../../contract';
import { gather } from '../audience/gather';
import { audienceRoutes } from '../audience/routes';
import { planDispatch } from '../dispatch/plan';
import type { Plan } from '../dispatch/plan';
import { previewOf } from '../dispatch/preview';
import { dispatchRoutes } from '../dispatch/routes';
import { submit } from '../dispatch/submit';
import { givenAccess, providerRoutes } from '../provider';
import { smsChannel } from './channel';
import { smsContent } from './content';
import { checkReceipt } from './receipts';
import { aliyunProvider } from './settings';

async function planSms(context: Context, { templateId, audience, bindings }: SmsDraft): Promise<Plan> {
  const content = await smsContent(context, templateId);
  return planDispatch(context, smsChannel, content, await gather(context, smsChannel, audience), bindings);
}

export const smsRoutes: Route[] = [
  ...providerRoutes(aliyunProvider, smsApi),
  ...audienceRoutes(smsChannel, smsApi),
  ...dispatchRoutes(smsChannel, smsApi),
  route(smsApi.test, async (given, call) => {
    const access = await givenAccess(call, aliyunProvider, given);
    const summary = `测试短信服务 ${given.endpoint}`;
    await call.write((context) => audit(context, { action: 'test', resource: smsChannel.name, summary }));
    return (await import('./aliyun')).tryAliyun(access);
  }),
  route(smsApi.preview, async (draft, call) => previewOf(call, await planSms(call, draft))),
  route(smsApi.send, (draft, call) => submit(call, smsChannel, draft, () => planSms(call, draft))),
  route(smsApi.checkReceipt, (which, call) => checkReceipt(call, smsChannel, which)),
];
