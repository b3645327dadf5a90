import type { Notification } from '@qmc/server-kit';
import { notify } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { CHANNELS } from '../../../contract';
import type { Dispatch } from '../tables';

/** `news` follows the name of the send. */
export function tellSender(
  context: WriteContext,
  dispatch: Dispatch,
  level: Notification['level'],
  news: string,
  body: string,
): Promise<void> {
  const { label, page } = CHANNELS[dispatch.channel];
  const title = `${label}“${dispatch.title}”${news}`;
  const address = `${page}?section=log&send=${dispatch.id}`;
  // The job acts as the sender, who would not be told of their own doing.
  const asNobody = { ...context, actor: { ...context.actor, id: null } };
  return notify(asNobody, dispatch.createdBy ? [dispatch.createdBy] : [], { level, title, body, address });
}
