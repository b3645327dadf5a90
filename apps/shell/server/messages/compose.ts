import { formatDate } from '@qmc/contract';
import { DASHBOARD_PATH, TODO_PAGE } from '../../contract';
import type { OutgoingText } from '../../services/courier';
import type { MessageRow } from '../tables';

type Line = Pick<MessageRow, 'title' | 'address' | 'at'>;

/** One text for all of a person's messages that are due. Those that do not fit are counted. */
export function composeText(
  messages: readonly Line[],
  site: { title: string; origin?: string },
  maxBytes: number,
): OutgoingText {
  const link = (address: string | null): string =>
    site.origin ? `\n${new URL(address ?? DASHBOARD_PATH, site.origin).href}` : '';
  const [first] = messages;
  const subject = `【${site.title}】${first && messages.length === 1 ? first.title : `您有 ${messages.length} 条通知`}`;
  // DingTalk drops a text that it has carried that day already, which the time prevents.
  const timeOf = ({ at }: Line): string => formatDate(at, 'MM-DD HH:mm:ss');
  if (first && messages.length === 1)
    return { subject, body: `${subject}\n${timeOf(first)}${link(first.address)}` };

  const rest = (count: number): string =>
    count > 0 ? `\n\n另有 ${count} 条，请在系统的通知中查看${link(TODO_PAGE.path)}` : '';
  let body = subject;
  let shown = 0;
  for (const message of messages) {
    const longer = `${body}\n\n${timeOf(message)} ${message.title}${link(message.address)}`;
    if (Buffer.byteLength(longer + rest(messages.length - shown - 1)) > maxBytes) break;
    body = longer;
    shown += 1;
  }
  return { subject, body: body + rest(messages.length - shown) };
}
