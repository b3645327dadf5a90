// The browsers' own viewers are absent on phones and wherever PDFs are set to download, and cannot give a cover.
import type { PDFDocumentProxy, PDFPageProxy, RenderTask } from 'pdfjs-dist';
import { CharacterMaps } from './character-maps';

const WORKER = new URL('pdfjs-dist/legacy/build/pdf.worker.min.mjs', import.meta.url);

/** Fetches only the ranges that the pages shown need. It is closed once `signal` is aborted. */
export async function openPdf(url: string, signal: AbortSignal): Promise<PDFDocumentProxy> {
  // The legacy build is the one that runs on Chromium 102. From version 5, it asks for 110.
  const pdfjs = await import('pdfjs-dist/legacy/build/pdf.mjs');
  signal.throwIfAborted();
  pdfjs.GlobalWorkerOptions.workerSrc = WORKER.href;
  const task = pdfjs.getDocument({
    url,
    disableAutoFetch: true,
    disableStream: true,
    rangeChunkSize: 2 ** 18,
    isEvalSupported: false,
    useWorkerFetch: false,
    CMapReaderFactory: CharacterMaps,
    verbosity: 0,
  });
  signal.addEventListener('abort', () => void task.destroy());
  return task.promise;
}

export function whyUnreadable(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'PasswordException') return '这个 PDF 设有打开密码，请去掉密码后重新上传';
  return name === 'InvalidPDFException' ? '这个 PDF 已损坏，请重新导出后上传' : '请检查网络后再试一次';
}

export function drawPage(page: PDFPageProxy, scale: number): [HTMLCanvasElement, RenderTask] {
  const viewport = page.getViewport({ scale });
  const size = { width: Math.ceil(viewport.width), height: Math.ceil(viewport.height) };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const canvasContext = canvas.getContext('2d');
  if (!canvasContext) throw new Error('浏览器无法显示这一页');
  return [canvas, page.render({ canvasContext, viewport })];
}
