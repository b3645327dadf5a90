import { formatDate, today } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Button } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { loadForecast } from '../../contract/weather';
import type { City, Forecast } from '../../contract/weather';
import { CityChooser } from './city-chooser';
import './weather.css';
import { weatherWord } from './weather-words';

function Weather({ city, now, days, fetchedAt }: Forecast & { city: City }): ReactNode {
  return (
    <>
      <div className="weather-now">
        <strong>{Math.round(now.temperature)}°C</strong>
        {city.name} {weatherWord(now.code)}
      </div>
      <ul className="weather-days">
        {days
          .filter(({ date }) => date >= today())
          .map(({ date, code, low, high }) => (
            <li key={date}>
              <span>{date === today() ? '今天' : formatDate(date, 'dddd')}</span>
              <span>{weatherWord(code)}</span>
              <span>
                {Math.round(low)} ~ {Math.round(high)}°
              </span>
            </li>
          ))}
      </ul>
      <p className="weather-credit">
        {formatDate(fetchedAt, 'HH:mm')} 更新，数据来自{' '}
        <a href="https://open-meteo.com/" target="_blank" rel="noopener noreferrer">
          Open-Meteo.com
        </a>
      </p>
    </>
  );
}

export function WeatherCard(): ReactNode {
  const { data, error, loading, refetch } = useQuery(loadForecast, {}, { quiet: true });
  const [choosing, setChoosing] = useState(false);
  const hasCity = Boolean(data ?? error);

  function body(): ReactNode {
    if (choosing) return <CityChooser hasCity={hasCity} onChosen={() => setChoosing(false)} />;
    if (error)
      return (
        <p role="status">
          {error.msg} <Button onClick={refetch}>重试</Button>
        </p>
      );
    if (data) return <Weather {...data} />;
    return <p>{loading ? '正在加载…' : '选择城市后，这里会显示天气。'}</p>;
  }
  return (
    <section className="surface" aria-label="天气" aria-busy={loading}>
      <div className="card-heading">
        <h2>天气</h2>
        <Button type="link" onClick={() => setChoosing(!choosing)}>
          {choosing ? '取消' : hasCity ? '更换城市' : '选择城市'}
        </Button>
      </div>
      {body()}
    </section>
  );
}
