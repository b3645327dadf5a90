import { invalidField } from '@qmc/server-kit';
import { channelPermission, CHANNELS } from '../../../contract';
import type { Messenger } from '../../../services';
import { submit } from '../dispatch/submit';
import { notReady } from '../provider';
import { outcomesOf, progressOf } from './follow';
import { channels, checkMailing, planMailing, templatesOf } from './mailings';

const SETTINGS = { mail: '邮件管理 › 发信设置', sms: '短信管理 › 服务设置' };

export const messenger: Messenger = {
  async obstacle(handle, channel) {
    const readiness = await channels[channel].readiness(handle);
    if (readiness === 'ready') return null;
    const mayConfigure = handle.actor.grants.has(channelPermission(channel, 'configure'));
    return {
      message: `${notReady(channel, readiness).message}（在“${SETTINGS[channel]}”）`,
      address: mayConfigure ? `${CHANNELS[channel].page}?section=settings` : null,
    };
  },
  templates: templatesOf,
  check: checkMailing,
  send: (handle, request, compose, onQueued) =>
    submit(
      handle,
      channels[request.channel],
      request,
      async () => {
        const plan = await planMailing(handle, await compose());
        if (request.channel === 'sms' && !plan.content.approved)
          throw invalidField('templateId', '请选择短信模板');
        return plan;
      },
      (context, id, { recipients }) =>
        onQueued(
          context,
          id,
          recipients.flatMap(({ outcome }, index) => (outcome === 'pending' ? [index] : [])),
        ),
    ),
  progress: progressOf,
  outcomes: outcomesOf,
};
