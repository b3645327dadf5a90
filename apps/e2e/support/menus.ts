import { ENTERPRISES } from './qmc';
import type { Qmc } from './qmc';

export const LIST_SCREEN = `${ENTERPRISES}/EnterpriseList`;

/** Adds a menu row named `name`, as an administrator would. Without a parent it is a top menu. */
export function addMenu(
  qmc: Qmc,
  name: string,
  parent: string | null,
  url: string,
  component: string | null,
  flags = {},
) {
  const [{ last }] = qmc.sql('select max(position) as last from menu');
  const row = { id: name, name, parent_id: parent, url, component, position: last + 1, ...flags };
  qmc.sql(
    `insert into menu (${Object.keys(row)}) values (${Object.keys(row).map(() => '?')})`,
    ...Object.values(row),
  );
}

/** Pages /p/1, /p/2… named 页面1, 页面2…, in one group. */
export function addPages(qmc: Qmc, count: number) {
  addMenu(qmc, '许多页面', '1', '/p', 'Layout');
  for (let i = 1; i <= count; i += 1) addMenu(qmc, `页面${i}`, '许多页面', String(i), 'shell/NotFound');
}
