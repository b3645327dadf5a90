import { useCallback, useState } from 'react';
import type { RefCallback } from 'react';

/** An element's width, so that a chart is drawn at its true size and its text is never stretched. */
export function useWidth(): [RefCallback<HTMLElement>, number] {
  const [width, setWidth] = useState(0);
  const watch = useCallback((element: HTMLElement) => {
    // A background tab is hidden and has no width; its chart stays as it was.
    const measure = (): void => setWidth((last) => element.clientWidth || last);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [watch, width];
}
