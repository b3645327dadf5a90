import type { Figure } from '@qmc/records/server';
import { certificate, CERTIFICATES_PAGE } from '../../contract';

const list = { type: certificate, path: CERTIFICATES_PAGE };

export const figures: Figure[] = [
  {
    ...list,
    name: 'certificates',
    label: '发出的证书',
    datedBy: 'issuedOn',
    by: ['level', 'schemeId', 'status', 'agencyId', 'origin'],
  },
  {
    ...list,
    name: 'valid-certificates',
    label: '有效证书',
    filters: () => ({ status: 'valid' }),
    by: ['level', 'schemeId', 'agencyId'],
  },
];
