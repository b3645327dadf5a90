import type { Feature } from '@qmc/server-kit';
import { PRINT_CERTIFICATES } from '../../contract';
import { publicRoutes } from './public-check';
import { printRoutes } from './routes';
import { certificateSection } from './section';

export const printing: Feature = {
  routes: [...printRoutes, ...publicRoutes],
  siteSections: [certificateSection],
  permissions: [{ code: PRINT_CERTIFICATES, label: '打印证书', roles: ['certification-clerk'] }],
};
