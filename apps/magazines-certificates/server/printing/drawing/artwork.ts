import sharp from 'sharp';
import type { Sharp } from 'sharp';
import { Unprintable } from '../print-job';
import type { Template } from '../print-job';
import { PAGE } from './page';
import type { Pdf } from './page';

const MAX_PIXELS = 50_000_000;
/** A4 at 300 dots an inch. */
const BACKGROUND = { width: 2480, height: 3508 };
const SEAL = { width: 800, height: 800 };

/** Pictures as addresses, since PDFKit embeds an address only once. */
export interface Artwork {
  background?: string;
  seal?: string;
}

/** PDF knows neither WebP nor GIF, and PDFKit misreads some PNGs, so each picture is encoded afresh. */
async function encode(
  content: Uint8Array,
  what: string,
  size: typeof SEAL,
  finish: (picture: Sharp) => Sharp,
): Promise<string> {
  try {
    const picture = sharp(content, { limitInputPixels: MAX_PIXELS, failOn: 'error' })
      .autoOrient()
      .resize({ ...size, fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb');
    const { data, info } = await finish(picture).toBuffer({ resolveWithObject: true });
    return `data:image/${info.format};base64,${data.toString('base64')}`;
  } catch (cause) {
    const fault = String(cause).includes('pixel limit')
      ? `超过 ${MAX_PIXELS / 10_000} 万像素`
      : '已损坏，打不开';
    throw new Unprintable(`${what}${fault}，请在“认证方案”中更换`, { cause });
  }
}

export async function artworkOf({ name, background, seal }: Template): Promise<Artwork> {
  return {
    background:
      background &&
      (await encode(background, `“${name}”的证书底图`, BACKGROUND, (picture) =>
        picture.flatten({ background: '#fff' }).jpeg({ quality: 92, chromaSubsampling: '4:4:4' }),
      )),
    seal: seal && (await encode(seal, `“${name}”的印章`, SEAL, (picture) => picture.png())),
  };
}

export function drawBackground(pdf: Pdf, picture: string): void {
  pdf.image(picture, 0, 0, PAGE);
}

/** Like ink, it only darkens: a seal scanned on white paper hides nothing. */
export function drawSeal(pdf: Pdf, picture: string, centre: { x: number; y: number }, size: number): void {
  (pdf.page.ext_gstates as Record<string, object>).Ink = { Type: 'ExtGState', BM: 'Multiply' };
  pdf.save().addContent('/Ink gs');
  pdf.image(picture, centre.x - size / 2, centre.y - size / 2, {
    fit: [size, size],
    align: 'center',
    valign: 'center',
  });
  pdf.restore();
}
