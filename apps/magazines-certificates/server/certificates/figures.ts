import { today } from '@qmc/contract';
import type { Figure } from '@qmc/records/server';
import { certificate, CERTIFICATES_PAGE } from '../../contract';

const list = { type: certificate, path: CERTIFICATES_PAGE, group: '证书', unit: '张' } as const;

const BY_SCHEME = ['schemeId', ['schemeId', 'level']] as const;

export const figures: Figure[] = [
  {
    ...list,
    name: 'valid-certificates',
    label: '有效证书',
    datedBy: 'validOn',
    asOf: 'end',
    by: [...BY_SCHEME, 'agencyId'],
  },
  {
    ...list,
    name: 'certificates',
    label: '发出的证书',
    note: '含换发的证书',
    datedBy: 'issuedOn',
    by: [...BY_SCHEME, 'status', 'agencyId', 'origin'],
  },
  {
    ...list,
    name: 'revoked-certificates',
    label: '撤销的证书',
    filters: () => ({ status: 'revoked' }),
    datedBy: 'changedOn',
    by: BY_SCHEME,
  },

  {
    ...list,
    name: 'ended-certificates',
    label: '到期的证书',
    note: '不含撤销和注销的',
    filters: () => ({ termEndedOn: { to: today() } }),
    datedBy: 'termEndedOn',
    by: BY_SCHEME,
  },
  {
    ...list,
    name: 'renewed-certificates',
    label: '到期并已续证的证书',
    filters: () => ({ renewedTermEndedOn: { to: today() } }),
    datedBy: 'renewedTermEndedOn',
    share: { of: 'ended-certificates', label: '续证率' },
    by: BY_SCHEME,
  },
];
