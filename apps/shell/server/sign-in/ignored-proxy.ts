import { MONITOR_PAGE } from '@qmc/contract';
import { DAY, readSetting, timestamp, writeSetting } from '@qmc/server-kit';
import type { Call, TileSource, WriteContext } from '@qmc/server-kit';

const SETTING = 'ignoredProxy';
const SHOWN_MS = 7 * DAY;

/** Only at a sign-in that succeeds, or a stranger could have the administrator advised to trust them. */
export async function noteProxy({ db }: WriteContext, { request, origin }: Call): Promise<void> {
  if (request.headers['x-forwarded-for'] === undefined) return;
  // Fastify lists the hops that it believes, and only with QMC_TRUST_PROXY.
  const isIgnored = (request.ips?.length ?? 0) < 2;
  await writeSetting(db, SETTING, isIgnored ? `${timestamp()} ${String(origin.address)}` : '');
}

export const proxyAlert: TileSource = {
  permission: MONITOR_PAGE.permission,
  async tiles({ db }) {
    const [at = '', address] = (await readSetting(db, SETTING))?.split(' ') ?? [];
    if (!address || at < timestamp(-SHOWN_MS)) return [];
    const label = `登录请求是经 ${address} 转发的，转发来的用户地址没有被采用：日志里所有人都是这个地址，访问次数也合在一起计算。如果它是您的反向代理，请设置 QMC_TRUST_PROXY=${address} 并重启。`;
    return [{ kind: 'alert', label, count: 1, address: MONITOR_PAGE.path }];
  },
};
