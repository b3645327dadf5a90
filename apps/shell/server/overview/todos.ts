import { registered, route } from '@qmc/server-kit';
import { loadTodos } from '../../contract';
import { askDomains } from './ask-domains';

export const todoRoute = route(loadTodos, async (_input, call) => {
  const { answers, complete } = await askDomains(call, registered(call.catalog, 'tiles'), async (source) =>
    source.waiting
      ? source.waiting(call)
      : { records: [], rest: (await source.tiles(call)).filter(({ kind }) => kind === 'todo') },
  );
  // A record may be in two queues.
  const records = new Map(answers.flatMap((answer) => answer.records).map((each) => [each.address, each]));
  return {
    records: [...records.values()].sort((a, b) => a.since.localeCompare(b.since)),
    rest: answers.flatMap(({ rest }) => rest).filter(({ count }) => count > 0),
    complete,
  };
});
