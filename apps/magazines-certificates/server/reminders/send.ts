import { messengerOf } from '@qmc/notices-banners/services';
import { announce, audit, countRows, insertMany, Refusal, timestamp } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { certificate, REMINDER_CHANNELS, REMINDER_KINDS } from '../../contract';
import type { ReminderDraft, ReminderPreview, ReminderRequest } from '../../contract';
import type { Candidate } from './candidates';
import { compose } from './compose';
import { reminderTables } from './tables';

const NUMBERS_LOGGED = 5;

export async function previewReminder(handle: Handle, draft: ReminderDraft): Promise<ReminderPreview> {
  const messenger = messengerOf(handle);
  const { candidates, named, mailing, problems, templates, templateId, bindings } = await compose(
    handle,
    draft,
  );
  const { letters, sample, billed } = await messenger.check(handle, mailing);
  const verdicts = new Map(named.flatMap((group, index) => group.map((each) => [each, letters[index]])));
  const unready = await messenger.obstacle(handle, draft.channel);
  const isWorded = templateId !== null || draft.channel === 'mail';
  return {
    obstacles: [...(unready ? [unready] : []), ...problems.map((message) => ({ message, address: null }))],
    templates,
    templateId,
    bindings: templateId === null ? [] : bindings,
    messages: letters.filter(({ obstacle }) => obstacle === null).length,
    billed: isWorded ? billed : null,
    repeats: candidates.filter(({ isRepeat }) => isRepeat).length,
    sample: isWorded ? sample : null,
    rows: candidates.map((each) => ({
      ...each,
      address: null,
      obstacle: each.obstacle ?? '企业档案已删除',
      ...verdicts.get(each),
    })),
  };
}

async function noteSend(
  context: WriteContext,
  { kind, channel }: ReminderDraft,
  sendId: string,
  named: readonly Candidate[][],
  sent: readonly number[],
): Promise<void> {
  const { unitId, id: createdBy } = context.actor;
  await reminderTables(context)
    .insertInto('reminderSend')
    .values({ id: sendId, kind, channel, unitId, createdBy, createdAt: timestamp() })
    .execute();
  // Also those without a usable address, so that the clerk can look up whom to ring instead.
  const rows = named.flatMap((group, letter) =>
    group.map(({ certificateId, dueOn }) => ({ sendId, certificateId, letter, dueOn })),
  );
  await insertMany(context.db, 'reminder', rows);
  const reminded = sent.flatMap((letter) => named[letter] ?? []);
  const numbers = reminded.slice(0, NUMBERS_LOGGED).map(({ number }) => number);
  const which = `${numbers.join('、')}${reminded.length > NUMBERS_LOGGED ? ' 等' : ''}`;
  await audit(context, {
    action: 'send',
    resource: certificate.name,
    summary: `用${REMINDER_CHANNELS[channel].label}发送${REMINDER_KINDS[kind].label}，共 ${reminded.length} 张证书：${which}`,
  });
  await announce(context, certificate.name);
}

export async function sendReminder(
  handle: Handle,
  request: ReminderRequest,
  dueDays?: number,
): Promise<{ id: string }> {
  const sendsBefore = await countRows(reminderTables(handle).selectFrom('reminderSend'));
  let named: Candidate[][] = [];
  return messengerOf(handle).send(
    handle,
    request,
    async () => {
      const composed = await compose(handle, request, dueDays);
      if (composed.problems[0]) throw new Refusal(422, composed.problems[0]);
      ({ named } = composed);
      return composed.mailing;
    },
    async (context, sendId, sent) => {
      // Repeats were looked for outside this transaction.
      await context.lock('reminders');
      if ((await countRows(reminderTables(context).selectFrom('reminderSend'))) !== sendsBefore)
        throw new Refusal(409, '刚刚有另一批提醒发出，为免重复，请重新核对后再发送');
      await noteSend(context, request, sendId, named, sent);
    },
  );
}
