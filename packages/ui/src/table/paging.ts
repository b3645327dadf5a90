import { MAX_PAGE_SIZE } from '@qmc/contract';
import type { PaginationProps } from 'antd';

/** Keeps a list's pages in view, as a page of rows is taller than a laptop's screen. */
export const STICKY_FOOT = {
  position: 'sticky',
  zIndex: 5,
  bottom: 0,
  margin: '0 0 -8px',
  padding: '8px 0',
  background: 'var(--ant-color-bg-container)',
} as const;

interface Paged {
  state: { page: number; size: number };
  change: (change: { page: number; size: number }) => void;
}

export function pagingOf({ state, change }: Paged): Omit<PaginationProps, 'classNames' | 'styles'> {
  return {
    current: state.page + 1,
    pageSize: state.size,
    showSizeChanger: true,
    pageSizeOptions: [10, 20, 50, 100, MAX_PAGE_SIZE],
    onChange: (page, size) => change({ size, page: size === state.size ? page - 1 : 0 }),
  };
}
