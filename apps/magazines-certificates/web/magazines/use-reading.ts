import { useParameter } from '@qmc/ui';

export interface Reading {
  /** The issue that is open in the reader, or '' for none. */
  id: string;
  /** Of the PDF, from 1. */
  page: number;
  open: (id: string, page?: number) => void;
  close: () => void;
}

/** The reader's place, kept in the tab's address as `read=<id>.<page>`. */
export function useReading(): Reading {
  const [place = '', setPlace] = useParameter('read');
  const [id = '', page = ''] = place.split('.');
  return {
    id,
    page: /^[1-9]\d*$/.test(page) ? Number(page) : 1,
    open: (issueId, at = 1) => setPlace(`${issueId}.${at}`),
    close: () => setPlace(),
  };
}
