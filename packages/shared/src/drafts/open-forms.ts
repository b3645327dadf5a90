export type Whereabouts = 'here' | 'elsewhere' | 'closed';

export interface OpenForms {
  /** Marks a draft's form as open in this window, until the returned function is called. */
  open: (id: string) => () => void;
  whereIs: (id: string) => Whereabouts;
}

interface Report {
  from: number;
  ids: string[];
  /** A new window asks the others to report too. */
  asking: boolean;
}

/** Lets windows tell each other which forms they have open. Web Locks would, but not on plain HTTP. */
export function trackOpenForms(changed: () => void): OpenForms {
  const from = Math.random();
  const here = new Set<string>();
  const elsewhere = new Map<number, string[]>();
  const channel = new BroadcastChannel('qmc.open-forms');
  const report = (ids: Iterable<string>, asking = false): void =>
    channel.postMessage({ from, ids: [...ids], asking } satisfies Report);

  channel.onmessage = ({ data }: MessageEvent<Report>) => {
    elsewhere.set(data.from, data.ids);
    if (data.asking) report(here);
    changed();
  };
  addEventListener('pagehide', () => report([]));
  report(here, true);

  const tell = (): void => {
    report(here);
    changed();
  };
  return {
    open(id) {
      here.add(id);
      tell();
      return () => {
        here.delete(id);
        tell();
      };
    },
    whereIs: (id) =>
      here.has(id) ? 'here' : [...elsewhere.values()].flat().includes(id) ? 'elsewhere' : 'closed',
  };
}
