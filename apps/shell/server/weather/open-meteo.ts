import { setting } from '@qmc/server-kit';
import * as z from 'zod/mini';
import type { City, Forecast } from '../../contract';

const TIMEOUT_MS = 5000;
const DAYS = 4;
const CITIES_SHOWN = 10;

const placesSchema = z.object({
  // Absent when nothing matches.
  results: z.optional(
    z.array(
      z.object({
        name: z.string(),
        latitude: z.number(),
        longitude: z.number(),
        admin1: z.optional(z.string()),
        admin2: z.optional(z.string()),
        country: z.optional(z.string()),
        population: z.optional(z.number()),
      }),
    ),
  ),
});

const readings = z.array(z.nullable(z.number()));
const forecastSchema = z.object({
  current: z.object({ temperature_2m: z.number(), weather_code: z.int() }),
  daily: z.object({
    time: z.array(z.string()),
    weather_code: readings,
    temperature_2m_min: readings,
    temperature_2m_max: readings,
  }),
});

async function ask<Answer>(
  base: string,
  path: string,
  query: Record<string, string>,
  schema: z.ZodMiniType<Answer>,
): Promise<Answer> {
  const address = `${base.replace(/\/$/, '')}${path}?${new URLSearchParams(query).toString()}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok)
    throw new Error(`${path} answered HTTP ${response.status}: ${(await response.text()).slice(0, 200)}`);
  return z.parse(schema, await response.json());
}

/** The largest first. Two characters match only exactly, so a name is tried with and without 市. */
export async function fetchCities(name: string): Promise<City[]> {
  const base = setting('QMC_GEOCODING_URL') ?? 'https://geocoding-api.open-meteo.com';
  const bare = name.replace(/(?<=..)市$/, '');
  const spellings = /\p{Script=Han}$/u.test(bare) && !bare.endsWith('市') ? [bare, `${bare}市`] : [bare];
  const answers = await Promise.all(
    spellings.map((each) => ask(base, '/v1/search', { name: each, language: 'zh' }, placesSchema)),
  );
  const places = answers
    .flatMap(({ results = [] }) => results)
    .sort((a, b) => (b.population ?? 0) - (a.population ?? 0));
  const cities = places.map(({ name: own, latitude, longitude, country, admin1, admin2 }) => {
    const region = [...new Set([country, admin1, admin2])].filter((part) => part && part !== own).join(' ');
    return [`${latitude},${longitude}`, { name: own, region, latitude, longitude }] as const;
  });
  return [...new Map(cities).values()].slice(0, CITIES_SHOWN);
}

export async function fetchForecast({ latitude, longitude }: City): Promise<Omit<Forecast, 'fetchedAt'>> {
  const query = {
    latitude: String(latitude),
    longitude: String(longitude),
    current: 'temperature_2m,weather_code',
    daily: 'weather_code,temperature_2m_min,temperature_2m_max',
    forecast_days: String(DAYS),
    // Without it, days would run from midnight in Greenwich.
    timezone: 'Asia/Shanghai',
  };
  const { current, daily } = await ask(
    setting('QMC_WEATHER_URL') ?? 'https://api.open-meteo.com',
    '/v1/forecast',
    query,
    forecastSchema,
  );
  const days = daily.time.flatMap((date, day) => {
    const [code, low, high] = [
      daily.weather_code[day],
      daily.temperature_2m_min[day],
      daily.temperature_2m_max[day],
    ];
    return typeof code === 'number' && typeof low === 'number' && typeof high === 'number'
      ? [{ date, code, low, high }]
      : [];
  });
  return { now: { temperature: current.temperature_2m, code: current.weather_code }, days };
}
