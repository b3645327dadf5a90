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

/** `levels` give names by code, each region after the one that holds it. */
export function loadRegions(levels: Record<string, string>[]): Map<string, Region> {
  const regions = new Map<string, Region>();
  for (const level of levels) {
    for (const [code, name] of Object.entries(level)) {
      const parent = regions.get(`${code.slice(0, 4)}00`) ?? regions.get(`${code.slice(0, 2)}0000`);
      // The sources repeat a municipality as its own city, or give it headings.
      if (parent?.name === name || /^(市辖区|县|市)$|行政(单位|区划)$/.test(name)) continue;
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
  return (loaded ??= loadRegions([areaList.province_list, areaList.city_list, areaList.county_list]));
}

/** What the codes of a region and of all within it start with. */
export function regionPrefix(code: string): string {
  return code.replace(/(?<=^(\d\d){1,2})(00)+$/, '');
}

export function isWithin(region: Region | undefined, wider: Region): boolean {
  return region !== undefined && (region === wider || isWithin(region.parent, wider));
}
