import { formatMinute, MONITOR_PAGE } from '@qmc/contract';
import { longJump } from '@qmc/server-kit';
import type { TileSource } from '@qmc/server-kit';

export const clockAlert: TileSource = {
  permission: MONITOR_PAGE.permission,
  async tiles(context) {
    const jump = await longJump(context);
    if (!jump) return [];
    const [from, to] = [jump.from, jump.to].map((time) => formatMinute(new Date(time)));
    const label = `服务器的时间从 ${String(from)} 跳到了 ${String(to)}。如果不是停机了这么久，请校正时间；过期清理和其间的定时发布已暂缓。`;
    return [{ kind: 'alert', label, count: 1, address: MONITOR_PAGE.path }];
  },
};
