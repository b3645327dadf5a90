import { useTab } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { FigureBrowser } from './figure-browser';
import { YearView } from './year-view';

export default function Statistics(): ReactNode {
  const params = new URLSearchParams(useTab().search);
  return ['figure', 'period', 'from', 'to'].some((name) => params.has(name)) ? (
    <FigureBrowser />
  ) : (
    <YearView />
  );
}
