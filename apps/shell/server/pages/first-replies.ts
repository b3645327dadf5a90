import { PASSIVE_HEADER, TOKEN_COOKIE, TOKEN_HEADER } from '@qmc/contract';
import { registered } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { FIRST_REPLIES_ID, pagePathOf } from '../../contract/pages';
import type { FirstReply } from '../../contract/pages';
import { API_PATHS } from '../../contract/paths';

/** Through the API's own guards, so the page gets nothing that its script would be refused. */
async function ask({ request }: Call, path: string, input?: object): Promise<FirstReply[]> {
  const reply = await request.server.inject({
    method: input ? 'POST' : 'GET',
    url: path,
    body: input,
    remoteAddress: request.ip,
    cookies: request.cookies as Record<string, string>,
    headers: { [TOKEN_HEADER]: request.cookies[TOKEN_COOKIE] ?? '', [PASSIVE_HEADER]: '1' },
  });
  return reply.statusCode === 200 ? [{ path, input, body: reply.json() }] : [];
}

/**
 * A tag with the replies that the page at this address would wait for first. Another site can open any address, so
 * none has a say in them: the page's length would tell what a keyword finds.
 */
export async function firstRepliesTag(call: Call, address: string): Promise<string> {
  const lists = registered(call.catalog, 'searches').flatMap(({ list, permission }) =>
    list && call.actor.grants.has(permission) ? list : [],
  );
  const list = address.includes('?') ? undefined : lists.find(({ page }) => page === pagePathOf(address));
  // The console's comes first, as the page hears of every change that is later than that one.
  const replies = await ask(call, API_PATHS.console);
  if (list && replies.length > 0) replies.push(...(await ask(call, list.path, list.input)));
  const json = JSON.stringify(replies).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${FIRST_REPLIES_ID}">${json}</script>`;
}
