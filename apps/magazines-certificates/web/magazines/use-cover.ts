import { DRAWN_PICTURE } from '@qmc/records/contract';
import { useFeedback, useUpload } from '@qmc/shared/host';
import { cropPicture, readPicture } from '@qmc/ui';
import { COVER, magazineApi } from '../../contract';
import { drawPage, openPdf, whyUnreadable } from './pdf';

// A shelf shows twenty at once, so a printer's original is scaled down first.
const COVER_PIXELS = 900;

async function firstPageOf(address: string): Promise<HTMLCanvasElement> {
  const closing = new AbortController();
  try {
    const page = await (await openPdf(address, closing.signal)).getPage(1);
    const { width, height } = page.getViewport({ scale: 1 });
    const [canvas, task] = drawPage(page, COVER_PIXELS / Math.max(width, height));
    await task.promise;
    return canvas;
  } catch (cause) {
    throw new Error(`没能生成封面：${whyUnreadable(cause)}`, { cause });
  } finally {
    closing.abort();
  }
}

/** Sets an issue's cover from a picture, or from the first page of the PDF at an address. */
export function useCover(id: string): (source: File | string) => Promise<void> {
  const { send } = useUpload(magazineApi.attach);
  const { success } = useFeedback();
  return async (source) => {
    const isPdf = typeof source === 'string';
    const canvas = isPdf ? await firstPageOf(source) : (await readPicture(source, COVER_PIXELS)).canvas;
    const size = { width: canvas.width, height: canvas.height };
    const picture = await cropPicture(canvas, { x: 0, y: 0, ...size }, { ...size, type: 'image/jpeg' });
    await send(new File([picture], isPdf ? DRAWN_PICTURE : '封面.jpg'), { id, picture: COVER });
    success(isPdf ? '已用 PDF 的第 1 页作封面' : '已上传封面');
  };
}
