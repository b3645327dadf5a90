/** The boxes, in pixels, into which a site fits a picture that is asked for with `?size=`. */
export const PICTURE_SIZES = {
  icon: { width: 64, height: 64 },
  logo: { width: 640, height: 112 },
  card: { width: 400, height: 540 },
  small: { width: 640 },
  medium: { width: 960 },
  large: { width: 1280 },
  wide: { width: 2400 },
};

export type PictureSize = keyof typeof PICTURE_SIZES;

export function sized(address: string, size: PictureSize): string {
  return `${address}?size=${size}`;
}
