import { today } from '@qmc/contract';
import type { Period } from '@qmc/records/contract';
import { useTab } from '@qmc/shared/host';
import { useParameter } from '@qmc/ui';
import { readPeriod } from './periods';
import type { Preset } from './periods';

export interface Choice {
  figure: string | undefined;
  period: Period;
  preset?: Preset;
  chooseFigure: (name: string) => void;
  choosePeriod: (period: Preset | Period) => void;
}

/** The figure and the period, which live in the tab's address. */
export function useChoice(): Choice {
  const { search, setSearch } = useTab();
  const [figure, chooseFigure] = useParameter('figure');
  return {
    figure,
    ...readPeriod(new URLSearchParams(search), today()),
    chooseFigure,
    choosePeriod(chosen) {
      const period = typeof chosen === 'string' ? { period: chosen } : chosen;
      const pairs = Object.entries({ figure, ...period }).filter((pair): pair is [string, string] =>
        Boolean(pair[1]),
      );
      setSearch(`?${new URLSearchParams(pairs).toString()}`);
    },
  };
}
