import type { Feature } from '@qmc/server-kit';
import { PRINT_CERTIFICATES } from '../../contract';
import { publicRoutes } from './public-check';
import { printRoutes } from './routes';

export const printing: Feature = {
  routes: [...printRoutes, ...publicRoutes],
  permissions: [{ code: PRINT_CERTIFICATES, label: '打印证书', roles: ['certification-clerk'] }],
};
