import { useQuery } from '@qmc/shared/host';
import { useWrite } from '@qmc/ui';
import { Button } from 'antd';
import { useState } from 'react';
import type { ReactNode, SubmitEvent } from 'react';
import { chooseCity, findCities } from '../../contract/weather';
import type { City } from '../../contract/weather';

/** Searches only when asked to, as each search goes to an outside service. */
export function CityChooser({ hasCity, onChosen }: { hasCity: boolean; onChosen: () => void }): ReactNode {
  const { write } = useWrite();
  const [name, setName] = useState<string>();
  const { data, loading, error, refetch } = useQuery(
    findCities,
    { name: name ?? '' },
    { skip: name === undefined, quiet: true },
  );
  const cities = loading || error ? undefined : data;

  const choose = (city: City | null): void => write(chooseCity, { city }, { done: onChosen });
  const search = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget).get('city') as string;
    if (typed === name) refetch();
    else setName(typed);
  };
  const none = cities?.length === 0 && '没有找到这个城市，可以试试它的拼音';

  return (
    <div className="city-chooser">
      <form onSubmit={search}>
        <input
          name="city"
          aria-label="城市名"
          placeholder="城市名或拼音"
          maxLength={50}
          autoComplete="off"
          autoFocus
        />
        <Button htmlType="submit" loading={loading}>
          查找
        </Button>
      </form>
      <p role="status">{error?.msg ?? none}</p>
      {cities?.map((city) => (
        <Button key={`${city.latitude},${city.longitude}`} type="text" block onClick={() => choose(city)}>
          {city.name} <small>{city.region}</small>
        </Button>
      ))}
      {hasCity && (
        <Button type="link" onClick={() => choose(null)}>
          不显示天气
        </Button>
      )}
    </div>
  );
}
