import { RecordListPage, related } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { certificateApi, CERTIFICATES_PAGE, schemeApi } from '../../contract';
import { usePrinting } from '../printing/use-printing';

export default function SchemeList(): ReactNode {
  const printing = usePrinting();
  return (
    <>
      {printing.element}
      <RecordListPage
        api={schemeApi}
        searchHint="名称、拼音或依据标准"
        filters={['status']}
        columns={['name', 'levels', 'termMonths', 'auditWindows', 'numberPattern', 'status']}
        form={[
          {
            title: '规则',
            fields: ['name', 'termMonths', 'levels', 'auditWindows', 'numberPattern', 'standard'],
          },
          {
            title: '评估',
            fields: [
              'entryLevel',
              'holdMonths',
              'leaderGrade',
              'teamSize',
              'panelLevels',
              'panelSize',
              'panelMajority',
              'reworks',
              'acceptDays',
              'appointDays',
              'correctionDays',
              'reportDays',
              'reviewDays',
              'educationHours',
            ],
          },
          { title: '证书模板', fields: ['certificateTitle', 'issuer', 'wording', 'remark'] },
        ]}
        actions={([first, second]) => (first && !second ? [printing.sample(first)] : [])}
        related={[
          related({
            title: '证书',
            api: certificateApi,
            by: 'schemeId',
            columns: ['number', 'holderName', 'level', 'expiresOn', 'status'],
            path: CERTIFICATES_PAGE,
          }),
        ]}
      />
    </>
  );
}
