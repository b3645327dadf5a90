import { areaList } from '@vant/area-data';

export interface Region {
  code: string;
  name: string;
  /** With its province and city: 江苏省南京市玄武区. */
  label: string;
  parent: Region | undefined;
  /** What people write for it, the longest first: 江苏省 and 江苏. */
  spellings: string[];
}

const PEOPLES =
  '壮|回|维吾尔|朝鲜|土家|苗|藏|羌|彝|布依|侗|哈尼|傣|白|景颇|傈僳|蒙古|哈萨克|柯尔克孜|黎|满|瑶|畲';
const KIND = new RegExp(`(?<=..)(((${PEOPLES})族?)*自治[区州县]|特别行政区|地区|[省市盟区县旗])$`);

function loadRegions(): Map<string, Region> {
  const regions = new Map<string, Region>();
  for (const level of [areaList.province_list, areaList.city_list, areaList.county_list]) {
    for (const [code, name] of Object.entries(level)) {
      const parent = regions.get(`${code.slice(0, 4)}00`) ?? regions.get(`${code.slice(0, 2)}0000`);
      // The source repeats a municipality as its own city.
      if (parent?.name === name) continue;
      const short = name.replace(KIND, '');
      const spellings = [...new Set([name, ...(name.endsWith('自治州') ? [`${short}州`] : []), short])];
      const label = (parent?.label ?? '') + name;
      regions.set(code, { code, name, label, parent, spellings });
    }
  }
  return regions;
}

let loaded: Map<string, Region> | undefined;

/** Provinces first, then cities, then counties. */
export function allRegions(): ReadonlyMap<string, Region> {
  return (loaded ??= loadRegions());
}

/** What the codes of a region and of all within it start with. */
export function regionPrefix(code: string): string {
  return code.replace(/(?<=^(\d\d){1,2})(00)+$/, '');
}

/** Whether `text` is some of these regions' names, from the widest to the narrowest. */
function namesAncestors(text: string, region: Region | undefined): boolean {
  if (text === '') return true;
  if (!region) return false;
  const endsHere = (spelling: string): boolean =>
    text.endsWith(spelling) && namesAncestors(text.slice(0, -spelling.length), region.parent);
  return region.spellings.some(endsHere) || namesAncestors(text, region.parent);
}

/** The regions that a typed name may mean: one for 江苏 or 江苏省/南京市, several for 朝阳区. */
export function regionsNamed(typed: string): Region[] {
  const text = typed
    .normalize('NFKC')
    .replace(/[\s/\\>,、·|-]|^中国|市辖区/g, '')
    .replace(/^(北京|天津|上海|重庆)市?\1/, '$1');
  const byCode = allRegions().get(text);
  if (byCode) return [byCode];
  const found = [...allRegions().values()].filter((region) =>
    region.spellings.some(
      (spelling) => text.endsWith(spelling) && namesAncestors(text.slice(0, -spelling.length), region.parent),
    ),
  );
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
