import in2002 from 'gb2260/lib/200212.json' with { type: 'json' };
import in2009 from 'gb2260/lib/200912.json' with { type: 'json' };
import in2016 from 'gb2260/lib/201607.json' with { type: 'json' };
import { allRegions, loadRegions } from '../storage/regions';
import type { Region } from '../storage/regions';

let loaded: Region[] | undefined;

/** The regions of earlier editions of GB/T 2260 that no longer go by their name and place. */
export function formerRegions(): readonly Region[] {
  if (loaded) return loaded;
  const present = new Set([...allRegions().values()].map(({ label }) => label));
  const all = [in2002, in2009, in2016].flatMap((edition) => [...loadRegions([edition]).values()]);
  const former = all.filter(({ label }) => !present.has(label));
  return (loaded = [...new Map(former.map((region) => [region.label, region])).values()]);
}

const isCity = ({ code }: Region): boolean => code.endsWith('00');

/**
 * The editions do not say what became of a region. A county lives on under its name in its city or province; a
 * city, under its code or in the city of its namesake county. Of any other, only the wider region is certain.
 */
export function successorOf(former: Region): Region | undefined {
  const regions = allRegions();
  if (!former.parent) return regions.get(former.code);
  const wider = successorOf(former.parent);
  const stem = former.spellings.at(-1);
  const namesakes = [...regions.values()].filter(
    (each) => each.code.startsWith(former.code.slice(0, 2)) && each.spellings.at(-1) === stem,
  );
  if (isCity(former)) {
    const [namesake] = namesakes;
    const city = namesake && !isCity(namesake) && namesake.parent?.parent ? namesake.parent : namesake;
    return regions.get(former.code) ?? city ?? wider;
  }
  const counties = namesakes.filter((each) => !isCity(each));
  // Many cities have a 郊区.
  const isDistinct = counties.length === 1 && stem !== former.name;
  return counties.find(({ parent }) => parent === wider) ?? (isDistinct ? counties[0] : wider);
}
