import type { Area } from 'react-easy-crop';

const MAX_FILE_MB = 20;
// Sharp enough at the greatest zoom, and light enough to drag on a slow laptop.
const WORKING_PX = 1600;
const AVATAR_PX = 256;

export interface Picture {
  canvas: HTMLCanvasElement;
  address: string;
}

function draw(source: CanvasImageSource, from: Area, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('浏览器无法处理这张图片');
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, from.x, from.y, from.width, from.height, 0, 0, width, height);
  return canvas;
}

/** Reads a picture by its content, upright as its camera meant it. */
export async function readPicture(file: File): Promise<Picture> {
  if (file.size > MAX_FILE_MB * 2 ** 20)
    throw new Error(`“${file.name}”超过 ${MAX_FILE_MB} MB，请选择小一些的图片`);
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw new Error(`“${file.name}”不是能打开的图片，请选择 JPG、PNG、GIF 或 WebP 文件`, { cause });
  });
  const { width, height } = bitmap;
  const scaled = (side: number): number =>
    Math.ceil(side * Math.min(1, WORKING_PX / Math.max(width, height)));
  const canvas = draw(bitmap, { x: 0, y: 0, width, height }, scaled(width), scaled(height));
  bitmap.close();
  return { canvas, address: canvas.toDataURL() };
}

/** Only these pixels leave the browser, without the photo's place and time. */
export function croppedAvatar({ canvas }: Picture, area: Area): Promise<Blob> {
  return new Promise((resolve, reject) => {
    draw(canvas, area, AVATAR_PX, AVATAR_PX).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('浏览器无法处理这张图片')),
    );
  });
}
