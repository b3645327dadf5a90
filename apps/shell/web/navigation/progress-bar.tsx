import type { ReactNode } from 'react';
import './progress-bar.css';

/** Creeps along the top of the window while a screen loads, then runs to the end and fades. */
export function ProgressBar({ done }: { done: boolean }): ReactNode {
  return (
    <div
      className="progress-bar"
      data-done={done}
      role="progressbar"
      aria-label="正在打开页面"
      aria-hidden={done}
    />
  );
}
