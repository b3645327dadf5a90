import type { Area } from 'react-easy-crop';

const MAX_FILE_MB = 20;

export const PICTURE_TYPES = 'image/png,image/jpeg,image/gif,image/webp';

export type CropArea = Area;

export interface Picture {
  canvas: HTMLCanvasElement;
  address: string;
}

interface Output {
  width: number;
  height: number;
  /** PNG unless given. */
  type?: 'image/jpeg';
}

function draw(source: CanvasImageSource, from: CropArea, { width, height, type }: Output): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('浏览器无法处理这张图片');
  // What is transparent would turn black.
  if (type) Object.assign(context, { fillStyle: '#fff' }).fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, from.x, from.y, from.width, from.height, 0, 0, width, height);
  return canvas;
}

/** Reads a picture by its content, upright as its camera meant it, and no longer on any side than `maxPixels`. */
export async function readPicture(file: File, maxPixels: number): Promise<Picture> {
  if (file.size > MAX_FILE_MB * 2 ** 20)
    throw new Error(`“${file.name}”超过 ${MAX_FILE_MB} MB，请选择小一些的图片`);
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw new Error(`“${file.name}”不是能打开的图片，请选择 JPG、PNG、GIF 或 WebP 文件`, { cause });
  });
  const { width, height } = bitmap;
  const scaled = (side: number): number => Math.ceil(side * Math.min(1, maxPixels / Math.max(width, height)));
  const canvas = draw(
    bitmap,
    { x: 0, y: 0, width, height },
    { width: scaled(width), height: scaled(height) },
  );
  bitmap.close();
  return { canvas, address: canvas.toDataURL() };
}

/** Only these pixels leave the browser, without the photo's place and time. */
export function cropPicture(source: CanvasImageSource, area: CropArea, output: Output): Promise<Blob> {
  return new Promise((resolve, reject) => {
    draw(source, area, output).toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error('浏览器无法处理这张图片'))),
      output.type,
    );
  });
}
