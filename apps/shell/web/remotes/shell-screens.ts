import type { ComponentType } from 'react';

/** The shell's own screens, which menus name as `shell/<Screen>`. */
export const SHELL_SCREENS = new Map<string, () => Promise<ComponentType>>([
  [
    'Dashboard',
    async () => (await import(/* webpackChunkName: 'dashboard' */ '../dashboard/dashboard')).Dashboard,
  ],
  [
    'UserCenter',
    async () => (await import(/* webpackChunkName: 'user-center' */ '../user-center/user-center')).UserCenter,
  ],
  ['TodoPage', async () => (await import('../todo/todo-page')).TodoPage],
  ['Deploy', async () => (await import(/* webpackChunkName: 'deploy' */ '../deploy/deploy')).Deploy],
  ['NotFound', async () => (await import('../errors/error-pages')).NotFound],
  ['Forbidden', async () => (await import('../errors/error-pages')).Forbidden],
]);
