import { defineOperation } from '@qmc/contract';
import * as z from 'zod/mini';

const degrees = (limit: number): z.ZodMiniNumber<number> => z.number().check(z.gte(-limit), z.lte(limit));

const citySchema = z.object({
  name: z.string().check(z.minLength(1), z.maxLength(200)),
  /** The province and country, which tell namesakes apart. */
  region: z.string().check(z.maxLength(400)),
  latitude: degrees(90),
  longitude: degrees(180),
});

export type City = z.output<typeof citySchema>;

const forecastSchema = z.object({
  /** In °C, with a WMO weather code. */
  now: z.object({ temperature: z.number(), code: z.int() }),
  days: z.array(z.object({ date: z.string(), code: z.int(), low: z.number(), high: z.number() })),
  fetchedAt: z.string(),
});

export type Forecast = z.output<typeof forecastSchema>;

const weather = { access: 'signed-in', resource: 'weather' } as const;

export const findCities = defineOperation({
  ...weather,
  method: 'GET',
  path: '/weather/weather/selectCityInfo',
  summary: '按名称查城市；连不上天气服务则返回 503',
  resource: 'city',
  input: z.strictObject({
    name: z.string().check(z.trim(), z.minLength(2, '请输入至少两个字的城市名'), z.maxLength(50)),
  }),
  output: z.array(citySchema),
});

export const chooseCity = defineOperation({
  ...weather,
  path: '/weather/weather/chooseCity',
  summary: '设置调用者的城市；为 null 则清除',
  input: z.strictObject({ city: z.nullable(citySchema) }),
});

export const loadForecast = defineOperation({
  ...weather,
  method: 'GET',
  path: '/weather/weather/forecast',
  summary: '调用者所在城市的天气，没有城市则为 null；连不上天气服务则返回 503',
  output: z.nullable(z.extend(forecastSchema, { city: citySchema })),
});
