import { declaredBy, resourceLabels, route } from '@qmc/server-kit';
import type { Catalog, Feature } from '@qmc/server-kit';
import { API_REFERENCE_PERMISSION, apiLabels } from '../contract';
import type { ApiLabels } from '../contract';
import { opsMenu } from './ops-menu';

function labelsOf(catalog: Catalog): ApiLabels {
  const known = resourceLabels(catalog);
  const subjects = catalog.modules.flatMap((module) =>
    declaredBy(module, 'routes').flatMap(({ operation: { method, path, resource } }) => {
      // Some operations have a `resource` of their own only so that they refresh no list.
      const label =
        [...path.split('/').slice(1, 4), resource].map((name) => known.get(name)).find(Boolean) ??
        module.label;
      return label ? [[`${method} ${path}`, label] as const] : [];
    }),
  );
  return {
    subjects: Object.fromEntries(subjects),
    permissions: Object.fromEntries(
      [...catalog.permissions.values()].map(({ code, label }) => [code, label]),
    ),
  };
}

export const apiReference: Feature = {
  routes: [route(apiLabels, (_input, { catalog }) => Promise.resolve(labelsOf(catalog)))],
  permissions: [{ code: API_REFERENCE_PERMISSION, label: '查看接口文档', roles: ['operations'] }],
  menus: opsMenu({
    name: '接口文档',
    icon: 'document',
    url: '/apiReference',
    screen: 'ApiReference',
    permission: API_REFERENCE_PERMISSION,
  }),
};
