// The WMO codes that Open-Meteo uses.
const CODES: [word: string, ...codes: number[]][] = [
  ['晴', 0, 1],
  ['多云', 2],
  ['阴', 3],
  ['雾', 45, 48],
  ['毛毛雨', 51, 53, 55],
  ['冻雨', 56, 57, 66, 67],
  ['小雨', 61],
  ['中雨', 63],
  ['大雨', 65],
  ['小雪', 71, 77],
  ['中雪', 73],
  ['大雪', 75],
  ['阵雨', 80, 81, 82],
  ['阵雪', 85, 86],
  ['雷雨', 95],
  ['雷雨冰雹', 96, 99],
];

export function weatherWord(code: number): string {
  return CODES.find(([, ...codes]) => codes.includes(code))?.[0] ?? '—';
}
