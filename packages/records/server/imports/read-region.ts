import { namedCache } from '@qmc/server-kit';
import { allRegions, isWithin } from '../storage/regions';
import type { Region } from '../storage/regions';
import { formerRegions, successorOf } from './former-regions';

// A sales region says nothing that a province does not.
const SALES_REGION = /^(华[东南西北中]|[东西][南北]|中南|港澳台|中国)(地区|区域|大?区)?$/;
const MAX_LABEL_LENGTH = 30;

/** Whether `text` is some of these regions' names, from the widest to the narrowest. */
function namesAncestors(text: string, region: Region | undefined): boolean {
  if (text === '') return true;
  if (!region) return false;
  const endsHere = (spelling: string): boolean =>
    text.endsWith(spelling) && namesAncestors(text.slice(0, -spelling.length), region.parent);
  return region.spellings.some(endsHere) || namesAncestors(text, region.parent);
}

function fitting(text: string, regions: Iterable<Region>): Region[] {
  return [...regions].filter((region) =>
    region.spellings.some(
      (spelling) => text.endsWith(spelling) && namesAncestors(text.slice(0, -spelling.length), region.parent),
    ),
  );
}

function likeliest(text: string, found: Region[]): Region[] {
  const exact = found.filter(({ label }) => label === text);
  if (exact.length > 0) return exact;
  const inFull = found.filter(({ name }) => text.endsWith(name));
  if (inFull.length > 0) return inFull;
  // 吉林 is the province, not the city. Between a city and another province's county, there is no telling.
  const provinces = found.filter(({ parent }) => !parent);
  return provinces.length > 0
    ? provinces
    : found.filter(({ parent }) => !found.some((other) => other === parent));
}

function plain(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s/\\>,、·|-]|^中国(?=.)|市辖区|(省|自治区)直辖县级行政区划/g, '')
    .replace(/^(北京|天津|上海|重庆)市?\1/, '$1');
}

interface Named {
  regions: Region[];
  isFormer?: boolean;
}

/** The regions that a name may mean: one for 江苏 or 江苏省/南京市, several for 朝阳区. */
export function regionsNamed(typed: string, wider?: Region): Named {
  const text = plain(typed);
  const byCode = allRegions().get(text);
  if (byCode) return { regions: [byCode] };
  const fits = (region: Region): boolean => !wider || isWithin(region, wider) || isWithin(wider, region);
  const found = fitting(text, allRegions().values()).filter(fits);
  // Under the province 吉林, the same word is the city.
  const inside = found.filter((region) => wider && region !== wider && isWithin(region, wider));
  if (found.length > 0) return { regions: likeliest(text, inside.length > 0 ? inside : found) };
  const successors = likeliest(text, fitting(text, formerRegions())).flatMap(
    (each) => successorOf(each) ?? [],
  );
  return { regions: [...new Set(successors)].filter(fits), isFormer: true };
}

/** The region with which a longer text begins, as 杭州市 in 浙江省杭州市高新区. */
function regionBeginning(typed: string, wider: Region | undefined): Region | undefined {
  const text = plain(typed);
  for (let length = Math.min(text.length - 1, MAX_LABEL_LENGTH); length > 2; length -= 1) {
    if (!'省市区县州盟旗'.includes(text.charAt(length - 1))) continue;
    const [only, another] = regionsNamed(text.slice(0, length), wider).regions;
    if (only && !another) return only;
  }
  return undefined;
}

export interface RegionReading {
  region?: Region;
  /** The indexes of the cells that say more than this region, or something else. */
  unread: number[];
  /** The indexes of those that name an abolished region. */
  former: number[];
}

const depthOf = (region: Region | undefined): number => (region ? 1 + depthOf(region.parent) : 0);

function readCells(cells: readonly string[]): RegionReading {
  const reading: RegionReading = { unread: [], former: [] };
  const widestFirst = cells
    .map((text, index) => ({ text, index, depth: Math.min(4, ...regionsNamed(text).regions.map(depthOf)) }))
    .filter(({ text }) => cells.length === 1 || !(plain(text) === '' || SALES_REGION.test(plain(text))))
    .sort((one, other) => one.depth - other.depth);
  if (widestFirst.length === 0) return { unread: [...cells.keys()], former: [] };
  for (const { text, index } of widestFirst) {
    const { regions, isFormer } = regionsNamed(text, reading.region);
    const found = regions.length === 1 ? regions[0] : regionBeginning(text, reading.region);
    if (regions.length !== 1) reading.unread.push(index);
    else if (isFormer) reading.former.push(index);
    if (found && !isWithin(reading.region, found)) reading.region = found;
  }
  return reading;
}

// A search of all regions takes a millisecond, and a long file names the same few again and again.
const known = namedCache<RegionReading>({
  name: 'region-names',
  label: '导入时识别的地区名',
  maxEntries: 20_000,
});

/** The narrowest region on which a row's cells agree, such as its 省份, 城市 and 区县. */
export function readRegion(cells: readonly string[]): RegionReading {
  return known.remember(cells.join('\n'), () => readCells(cells));
}
