import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { HOUR, timestamp } from '@qmc/server-kit';
import { useServer, WeatherService } from '@qmc/testing';

const server = useServer();
const API = '/weather/weather';
let service;

beforeEach(async () => {
  service = new WeatherService();
  Object.assign(process.env, await service.start());
});
afterEach(() => service.stop());

const cities = (name) => server.admin.get(`${API}/selectCityInfo?name=${encodeURIComponent(name)}`);
const forecast = (client = server.admin) => client.get(`${API}/forecast`);
const choose = (client = server.admin) =>
  client.data(`${API}/chooseCity`, { city: { name: '示例市', region: '', latitude: 30, longitude: 120 } });

test('nothing goes out until someone chooses a city', async () => {
  expect((await forecast()).data).toBeNull();
  expect((await cities('示')).status).toBe(422);
  expect(service.asked).toEqual([]);
});

test('a city is found with or without 市, the largest first, and its name stays text', async () => {
  for (const name of ['示例', ' 示例市 ']) {
    expect((await cities(name)).data.map((city) => `${city.name} ${city.region}`)).toEqual([
      '示例市 中国 示例省',
      '示例 中国 样板省',
    ]);
  }
  expect((await cities('a&count=9#')).data).toEqual([]);
  expect(service.asked.at(-1)).toEqual({ path: '/v1/search', name: 'a&count=9#', language: 'zh' });
});

test('everyone in a city shares one forecast, in Shanghai days, until it is half an hour old', async () => {
  const colleague = await server.addAccount('li');
  await Promise.all([choose(), choose(colleague)]);
  const { data } = await forecast();
  expect(data).toMatchObject({
    city: { name: '示例市' },
    now: { temperature: 21.4, code: 2 },
    days: [{ high: 22 }, { code: 61 }, { low: 4 }],
  });
  expect((await forecast(colleague)).data).toEqual(data);
  expect(service.asked).toMatchObject([{ timezone: 'Asia/Shanghai' }]);
  await server.setAll('weatherCache', { fetchedAt: timestamp(-HOUR) });
  await forecast();
  expect(service.asked).toHaveLength(2);
});

test.each(['refuses', 'drops', 'garbles'])(
  'a service that %s gives 503, never the 400 that means expiry',
  async (fault) => {
    await choose();
    service.fault = fault;
    expect(await forecast()).toMatchObject({
      status: 503,
      msg: '服务器连不上天气服务，暂时没有示例市的天气',
    });
    expect((await cities('示例')).status).toBe(503);
  },
);

test('a service that hangs is given up on', async () => {
  await choose();
  service.fault = 'hangs';
  expect((await forecast()).status).toBe(503);
});

test('an older forecast bridges an outage, for a while', async () => {
  await choose();
  await forecast();
  const fetchedAt = timestamp(-HOUR);
  await server.setAll('weatherCache', { fetchedAt });
  service.fault = 'drops';
  expect((await forecast()).data.fetchedAt).toBe(fetchedAt);
  await server.setAll('weatherCache', { expiresAt: timestamp(-1) });
  expect((await forecast()).status).toBe(503);
});

test("one user cannot use up the service's allowance, and an outage uses none of it", async () => {
  service.fault = 'drops';
  for (let i = 0; i < 61; i += 1) expect((await cities('city')).status).toBe(503);
  Object.assign(service, { fault: undefined, asked: [] });
  for (let i = 0; i < 60; i += 1) await cities(`city${i}`);
  expect([(await cities('one more')).status, service.asked.length]).toEqual([429, 60]);
});
