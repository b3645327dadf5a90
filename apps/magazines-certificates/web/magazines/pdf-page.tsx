import { LoadFailed } from '@qmc/ui';
import { Spin } from 'antd';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { drawPage, whyUnreadable } from './pdf';

export type Fit = 'page' | 'width';

const MARGIN = 12;

interface Props {
  pdf: PDFDocumentProxy;
  number: number;
  fit: Fit;
  onRetry: () => void;
}

/** One page. The one before stays in view until it is drawn. */
export function PdfPage({ pdf, number, fit, onRetry }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<{ width: number; height: number }>();
  const [drawn, setDrawn] = useState<{ number: number; failure?: string }>();

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      // A tab in the background has no size.
      if (entry?.contentRect.width) setRoom(entry.contentRect);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!room) return undefined;
    const stop = new AbortController();
    const draw = async (): Promise<void> => {
      const page = await pdf.getPage(number);
      stop.signal.throwIfAborted();
      const { width, height } = page.getViewport({ scale: 1 });
      const scale = Math.min(room.width / width, fit === 'page' ? room.height / height : Infinity);
      const [canvas, task] = drawPage(page, scale * devicePixelRatio);
      stop.signal.addEventListener('abort', () => task.cancel());
      await task.promise;
      // Or the pictures of every page read so far would stay in memory.
      page.cleanup();
      canvas.style.cssText = `display: block; margin: auto; width: ${Math.floor(width * scale) - 1}px`;
      canvas.setAttribute('role', 'img');
      canvas.setAttribute('aria-label', `第 ${number} 页`);
      frame.current?.replaceChildren(canvas);
      frame.current?.scrollTo(0, 0);
      setDrawn({ number });
    };
    draw().catch((error: unknown) => {
      if (!stop.signal.aborted) setDrawn({ number, failure: whyUnreadable(error) });
    });
    return () => stop.abort();
  }, [pdf, number, fit, room]);

  return (
    <div style={{ position: 'relative', flex: 1, minHeight: 0, background: 'rgb(128 128 128 / 18%)' }}>
      <div
        ref={frame}
        role="region"
        aria-label="正文"
        tabIndex={0}
        style={{ position: 'absolute', inset: 0, padding: MARGIN, overflowY: 'scroll' }}
      />
      <div style={{ position: 'absolute', inset: '40% 24px auto', textAlign: 'center' }}>
        {drawn?.number !== number && <Spin delay={300} />}
        {drawn?.number === number && drawn.failure && (
          <LoadFailed what={`第 ${number} 页`} cause={drawn.failure} onRetry={onRetry} />
        )}
      </div>
    </div>
  );
}
