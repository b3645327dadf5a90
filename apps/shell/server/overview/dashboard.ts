import { URGENCIES } from '@qmc/contract';
import type { Tile } from '@qmc/contract';
import { registered, route } from '@qmc/server-kit';
import { loadDashboard } from '../../contract';
import { askDomains } from './ask-domains';
import { firstStepsOf } from './first-steps';

const rankOf = ({ urgency = 'routine' }: Tile): number => Object.keys(URGENCIES).indexOf(urgency);

export const dashboardRoute = route(loadDashboard, async (_input, call) => {
  const sources = registered(call.catalog, 'tiles');
  const { answers, complete } = await askDomains(call, sources, (source) => source.tiles(call));
  return {
    tiles: answers
      .flat()
      .filter(({ kind, count }) => kind !== 'todo' || count > 0)
      .sort((a, b) => rankOf(a) - rankOf(b)),
    firstSteps: await firstStepsOf(call),
    complete,
  };
});
