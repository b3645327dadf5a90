import { certificateList, CERTIFICATES_PAGE, surveillanceApi } from '@qmc/magazines-certificates/contract';
import { related } from '@qmc/records/web';
import type { Related } from '@qmc/records/web';

type Assessor = 'agencyId' | 'evaluatorId';

export function certificatesTab(title: string, by: Assessor | 'enterpriseId'): Related {
  return related({
    title,
    api: certificateList,
    by,
    columns: [
      'number',
      by === 'enterpriseId' ? 'agencyId' : 'holderName',
      'schemeId',
      'level',
      'issuedOn',
      'expiresOn',
      'status',
    ],
    sort: [{ field: 'issuedOn', order: 'desc' }],
    path: CERTIFICATES_PAGE,
  });
}

/** What an agency or an evaluator has done. */
export function workTabs(by: Assessor): Related[] {
  return [
    certificatesTab('经办的证书', by),
    related({
      title: '监督审核',
      api: surveillanceApi,
      by,
      columns: [
        'auditedOn',
        'certificateId',
        by === 'agencyId' ? 'evaluatorId' : 'agencyId',
        'result',
        'findings',
      ],
      sort: [{ field: 'auditedOn', order: 'desc' }],
    }),
  ];
}
