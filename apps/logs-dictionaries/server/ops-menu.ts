import type { Feature } from '@qmc/server-kit';

type Menus = NonNullable<Feature['menus']>;

/** Adds a page to the group that the release centre is in. */
export function opsMenu(page: Menus[number]['pages'][number]): Menus {
  return [{ top: 'system', name: '系统运维', icon: 'screen', url: '/ops', pages: [page] }];
}
