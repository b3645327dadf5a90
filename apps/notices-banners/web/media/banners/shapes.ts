import type { BannerPlace } from '../../../contract';

/** What the crop starts on. Sites differ, so others are offered. */
export const USUAL_ASPECT: Record<BannerPlace, number> = { home: 4, detail: 16 / 9 };

export const ASPECTS = [
  { label: '4:1', value: 4 },
  { label: '3:1', value: 3 },
  { label: '16:9', value: 16 / 9 },
  { label: '4:3', value: 4 / 3 },
];
