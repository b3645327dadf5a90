export const NOTICE_PAGES = {
  list: '/notice/list',
  create: '/notice/create',
  edit: '/notice/edit',
  detail: '/notice/detail',
  delivery: '/notice/delivery',
  ofPlatform: '/notice/thisList',
};

export function noticePage(page: 'edit' | 'detail', id: string): string {
  return `${NOTICE_PAGES[page]}?id=${encodeURIComponent(id)}`;
}
