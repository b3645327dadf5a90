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
  summary: 'Cities by name; 503 if the weather service cannot be reached',
  resource: 'city',
  input: z.strictObject({
    name: z.string().check(z.trim(), z.minLength(2, '请输入至少两个字的城市名'), z.maxLength(50)),
  }),
  output: z.array(citySchema),
});

export const chooseCity = defineOperation({
  ...weather,
  path: '/weather/weather/chooseCity',
  summary: "Set the caller's city, or with null have none",
  input: z.strictObject({ city: z.nullable(citySchema) }),
});

export const loadForecast = defineOperation({
  ...weather,
  method: 'GET',
  path: '/weather/weather/forecast',
  summary: "The weather in the caller's city, or null without one; 503 if the service cannot be reached",
  output: z.nullable(z.extend(forecastSchema, { city: citySchema })),
});
