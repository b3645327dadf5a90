import { once } from 'node:events';
import { createServer } from 'node:http';

const PLACES = [
  { name: '示例市', latitude: 30, longitude: 120, country: '中国', admin1: '示例省', population: 900_000 },
  { name: '示例', latitude: 25, longitude: 110, country: '中国', admin1: '样板省', population: 2000 },
];

function forecast(query) {
  const offset = query.get('timezone') === 'Asia/Shanghai' ? 8 * 3_600_000 : 0;
  const time = [0, 1, 2, 3].map((day) =>
    new Date(Date.now() + offset + day * 86_400_000).toISOString().slice(0, 10),
  );
  return {
    current: { temperature_2m: Number(query.get('latitude')) - 8.6, weather_code: 2 },
    daily: {
      time,
      weather_code: [2, 61, 95, null],
      temperature_2m_min: [-0.4, 3, 4, null],
      temperature_2m_max: [22, 23, 24, null],
    },
  };
}

function search(query) {
  const wanted = query.get('name');
  const results = PLACES.filter(({ name }) =>
    wanted.length > 2 ? name.startsWith(wanted) : name === wanted,
  );
  return results.length > 0 ? { results } : {};
}

/** Stands in for Open-Meteo on loopback, with the habits that its documentation describes. */
export class WeatherService {
  asked = [];
  /** 'refuses', 'drops', 'garbles' or 'hangs'. */
  fault;

  private server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://service');
    this.asked.push({ path: pathname, ...Object.fromEntries(searchParams) });
    if (this.fault === 'drops') request.socket.destroy();
    else if (this.fault === 'refuses') response.writeHead(400).end('{"error":true,"reason":"No"}');
    else if (this.fault === 'garbles') response.end('<html>Sign in to the proxy');
    else if (!this.fault)
      response.end(JSON.stringify(pathname === '/v1/search' ? search(searchParams) : forecast(searchParams)));
  });

  /** Returns the settings that point a server at it. */
  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${this.server.address().port}`;
    return { QMC_WEATHER_URL: url, QMC_GEOCODING_URL: url };
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
