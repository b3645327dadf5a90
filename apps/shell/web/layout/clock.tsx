import { formatDate } from '@qmc/contract';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';

const TICK_MS = 1000;

export function Clock(): ReactNode {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    // Aimed at the turn of each second, since a plain interval drifts and now and then skips one.
    const timer = setTimeout(() => setNow(new Date()), TICK_MS - (Date.now() % TICK_MS));
    return () => clearTimeout(timer);
  }, [now]);
  return (
    <span className="clock" role="timer" title="北京时间">
      {formatDate(now)}
    </span>
  );
}
