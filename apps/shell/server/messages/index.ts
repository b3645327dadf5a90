import { MONITOR_PAGE } from '@qmc/contract';
import type { InputOf, Tile } from '@qmc/contract';
import {
  accountIdOf,
  countAttempt,
  DAY,
  readPage,
  Refusal,
  route,
  timestamp,
  writeRoute,
} from '@qmc/server-kit';
import type { Feature, TileSource, WriteContext } from '@qmc/server-kit';
import {
  CHANNEL_NAMES,
  chooseMessageTiming,
  listMessageRoutes,
  listSentMessages,
  MESSAGE_CHANNELS,
  MESSAGES_ADDRESS,
  sendTestMessage,
} from '../../contract';
import { dingtalkCourier } from '../providers/dingtalk';
import { wecomCourier } from '../providers/wecom';
import { shellTables } from '../tables';
import { chooseTiming, couriersSetUp, messageRoutesOf } from './choices';
import { deliverOver } from './deliver';
import { forgetOldMessages, forward, queueMessage } from './queue';

const OWN = { refuses: 'tokens' } as const;

async function queueTest(context: WriteContext, { channel }: InputOf<typeof sendTestMessage>): Promise<void> {
  const accountId = accountIdOf(context);
  const { recipient } =
    (await messageRoutesOf(context, accountId)).find((each) => each.channel === channel) ?? {};
  if (!recipient) throw new Refusal(409, `您还不能通过${MESSAGE_CHANNELS[channel]}接收消息`);
  // A user chooses their own e-mail address, which may be a stranger's.
  const wait = await countAttempt(context, { name: `test-message:${accountId}`, hits: 10, minutes: 60 });
  if (wait > 0) throw new Refusal(429, `测试消息发得太多，请 ${wait} 分钟后再试`);
  await queueMessage(context, {
    accountId,
    channel,
    kind: 'test',
    title: '这是一条测试消息',
    address: MESSAGES_ADDRESS,
    dueAt: timestamp(),
  });
}

/** A channel whose latest attempt has left a message waiting or in doubt cannot report that by itself. */
const outageAlert: TileSource = {
  permission: MONITOR_PAGE.permission,
  async tiles(context) {
    const tiles: Tile[] = [];
    for (const { channel } of await couriersSetUp(context)) {
      const latest = await shellTables(context.db)
        .selectFrom('outgoingMessage')
        .select(['state', 'detail'])
        .where('channel', '=', channel)
        .where('state', 'in', ['sent', 'waiting', 'unknown'])
        .where('triedAt', '>', timestamp(-DAY))
        .orderBy('triedAt', 'desc')
        .limit(1)
        .executeTakeFirst();
      if (latest && latest.state !== 'sent')
        tiles.push({
          kind: 'alert',
          count: 1,
          address: MESSAGES_ADDRESS,
          label: `发给同事的${MESSAGE_CHANNELS[channel]}消息遇到故障：${String(latest.detail)}。`,
        });
    }
    return tiles;
  },
};

/** Sends the bell's messages on by mail, WeCom and DingTalk. */
export const messages: Feature = {
  couriers: [wecomCourier, dingtalkCourier],
  onNotify: forward,
  everySecond: CHANNEL_NAMES.map(deliverOver),
  hourly: [forgetOldMessages],
  tiles: [outageAlert],
  // A restored store would send again what has gone out since its backup.
  transientTables: ['outgoingMessage'],
  routes: [
    route(listMessageRoutes, (_input, call) => messageRoutesOf(call, accountIdOf(call)), OWN),
    writeRoute(chooseMessageTiming, chooseTiming, OWN),
    writeRoute(sendTestMessage, queueTest, OWN),
    route(
      listSentMessages,
      (paging, call) =>
        readPage(
          shellTables(call.db)
            .selectFrom('outgoingMessage')
            .selectAll()
            .where('accountId', '=', accountIdOf(call))
            .orderBy('id', 'desc'),
          paging,
        ),
      OWN,
    ),
  ],
};
