import { expect, test } from '@jest/globals';
import { sidebarTree } from '../layout/sidebar-tree';
import { buildRoutes } from './build-routes';
import { resolvePath } from './resolve-path';

const node = (srUrl, srMvcUrl, list = [], flags = {}) => ({ srName: srUrl, srUrl, srMvcUrl, list, ...flags });
const routes = buildRoutes({
  forbiddenPaths: ['/secret'],
  permissions: [],
  topMenus: [
    {
      cbId: '7',
      systemrightList: [
        node('/a', 'Layout', [
          node('unlisted', 'r/Unlisted', [], { hidden: true }),
          node('b', 'ParentView', [node('c', 'r/C'), node('/名单', 'r/List')]),
          node('https://example.com/x', null),
        ]),
        node('/lone', 'Layout', [node('only', 'r/Only')]),
        node('/kept', 'Layout', [node('only', 'r/Only')], { alwaysShow: true }),
        node('/bare', 'Layout', [node('unlisted', 'r/Unlisted', [], { hidden: true })]),
      ],
    },
  ],
});

test('children of a pass-through parent are flattened under the joined path', () => {
  expect(routes.addRoutes.slice(0, 3).map(({ path, screen, meta }) => [path, screen, meta.cbId])).toEqual([
    ['/a/unlisted', 'r/Unlisted', '7'],
    ['/a/b/c', 'r/C', '7'],
    ['/名单', 'r/List', '7'],
  ]);
});

test.each([
  ['/a/b/c/', { route: { screen: 'r/C' } }],
  ['/%E5%90%8D%E5%8D%95', { route: { screen: 'r/List' } }],
  ['/a', { redirect: '/a/b/c' }],
  ['/audit', { redirect: '/audit/dashboard' }],
  ['/secret', { redirect: '/401' }],
  ['/%E5', { redirect: '/404' }],
])('%s resolves', (path, destination) => {
  expect(resolvePath(routes, path)).toMatchObject(destination);
});

test.each([
  ['no row', []],
  ['its row', [node('/deploy', 'shell/Deploy')]],
  ['a row that names another screen', [node('/deploy', 'r/Other')]],
])('with %s in the menu, the permission alone decides who opens /deploy', (_name, systemrightList) => {
  const open = (permissions) =>
    resolvePath(
      buildRoutes({ topMenus: [{ cbId: '7', systemrightList }], forbiddenPaths: [], permissions }),
      '/deploy',
    );
  expect(open(['release:view'])).toMatchObject({ route: { screen: 'shell/Deploy' } });
  expect(open(['release:publish'])).toEqual({ redirect: '/401' });
});

test('the sidebar drops hidden entries, and shows a lone child in place of its group unless told not to', () => {
  const outline = (tree) =>
    tree.map(({ path, children }) => (children.length ? { [path]: outline(children) } : path));
  expect(outline(sidebarTree(routes.sidebarRoutes))).toEqual([
    { '/a': [{ '/a/b': ['/a/b/c', '/名单'] }, 'https://example.com/x'] },
    '/lone/only',
    { '/kept': ['/kept/only'] },
  ]);
});
