import { upsert } from '@qmc/server-kit';
import { accountIdOf, DAY, HOUR, MINUTE, route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { chooseCity, findCities, loadForecast } from '../../contract';
import type { City } from '../../contract';
import { shellTables } from '../tables';
import { cachedCall } from './cached-call';
import { fetchCities, fetchForecast } from './open-meteo';

const UNREACHABLE = '服务器连不上天气服务';

export const weatherRoutes: Route[] = [
  route(findCities, async ({ name }, call) => {
    const question = {
      key: `cities:${name}`,
      freshMs: 7 * DAY,
      usableMs: 30 * DAY,
      failure: `${UNREACHABLE}，暂时无法查找城市`,
    };
    return (await cachedCall(call, { ...question, fetch: () => fetchCities(name) })).answer;
  }),
  route(chooseCity, ({ city }, call) =>
    call.write(async ({ db }) => {
      const chosen = { city: JSON.stringify(city) };
      await upsert(shellTables(db), 'chosenCity', { accountId: accountIdOf(call) }, chosen);
    }),
  ),
  route(loadForecast, async (_input, call) => {
    const row = await shellTables(call.db)
      .selectFrom('chosenCity')
      .select('city')
      .where('accountId', '=', accountIdOf(call))
      .executeTakeFirst();
    const city = JSON.parse(row?.city ?? 'null') as City | null;
    if (!city) return null;
    const { answer, fetchedAt } = await cachedCall(call, {
      key: `forecast:${city.latitude},${city.longitude}`,
      freshMs: 30 * MINUTE,
      usableMs: 6 * HOUR,
      fetch: () => fetchForecast(city),
      failure: `${UNREACHABLE}，暂时没有${city.name}的天气`,
    });
    return { ...answer, fetchedAt, city };
  }),
];
