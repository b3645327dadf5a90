import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import { useTab } from '@qmc/shared/host';

/** One parameter of the tab's address. Setting it leaves the others alone. */
export function useParameter(name: string): [value: string | undefined, set: (value?: string) => void] {
  const { search, setSearch } = useTab();
  const set = (value?: string): void => {
    const params = new URLSearchParams(search);
    if (!value) params.delete(name);
    else params.set(name, value);
    setSearch(`?${params.toString()}`.replace(/^\?$/, ''));
  };
  return [new URLSearchParams(search).get(name)?.slice(0, MAX_KEYWORD_LENGTH) || undefined, set];
}

/** The page that the tab's address names, counted from 1. */
export function usePageNumber(): [page: number, set: (page: number) => void] {
  const [text = '', set] = useParameter('page');
  return [
    /^[1-9]\d{0,3}$/.test(text) ? Number(text) : 1,
    (page) => set(page === 1 ? undefined : String(page)),
  ];
}
