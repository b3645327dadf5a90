import { offers, useActions, useRecordDialog } from '@qmc/records/web';
import type { FormGroup, ListScreen } from '@qmc/records/web';
import { useSession, useTab } from '@qmc/shared/host';
import { onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import { assessmentDue, certificateApi } from '../../contract';
import type { Certificate, certificate } from '../../contract';
import { usePrinting } from '../printing/use-printing';

const CertificateDialog = onDemand(
  () => import(/* webpackChunkName: 'certificate-dialog' */ './certificate-dialog'),
  'CertificateDialog',
);
const IssueDialog = onDemand(
  () => import(/* webpackChunkName: 'certificate-dialog' */ './issue-dialog'),
  'IssueDialog',
);

const REMARK: FormGroup[] = [{ fields: ['remark'] }];
const CORRECTION: FormGroup[] = [
  { title: '证书上印的企业（不改变所属的企业档案）', fields: ['holderName', 'creditCode'] },
  {
    title: '证书内容',
    fields: ['level', 'scope', 'issuedOn', 'expiresOn', 'agencyId', 'evaluatorId', 'lastAuditOn', 'remark'],
  },
];

const isImported = ({ origin }: Certificate): boolean => origin === 'imported';

interface CertificateActions {
  issue: () => void;
  print: (records: Certificate[]) => RowAction | false;

  of: (records: Certificate[]) => RowAction[];
  /** Undefined where the user may not withdraw an audit. */
  withdrawal: (record: Certificate) => (() => void) | undefined;
  element: ReactNode;
}

export function useCertificateActions(screen: ListScreen<typeof certificate>): CertificateActions {
  const actions = useActions(certificateApi, screen.clear, CertificateDialog);
  const issuing = useDialog(IssueDialog, (issued) => issued && screen.open(issued.id));
  const editor = useRecordDialog(certificateApi, (record) =>
    isImported(record as Certificate) ? CORRECTION : REMARK,
  );
  const printing = usePrinting();
  const { can } = useSession();
  const { open } = useTab();
  // That page opens the certificate's case, or the form for a new one.
  const assess = (record: Certificate): RowAction[] => {
    const kind = can('assessment:add') && assessmentDue(record);
    return kind
      ? [
          {
            label: kind === 'renewal' ? '发起再评估' : '发起监督评估',
            run: () => open(`/assessment/list?certificate=${record.id}`),
          },
        ]
      : [];
  };

  const edit = (record: Certificate): RowAction => ({
    label: isImported(record) ? '更正' : '备注',
    run: () => editor.edit(record, record.number),
  });
  // The timeline offers `withdrawAudit`, beside the audit.
  const of = (records: Certificate[]): RowAction[] => [
    ...(records.length === 1 ? records.flatMap(assess) : []),
    ...actions.of(records).filter(({ verb }) => verb !== 'withdrawAudit'),
    ...records.filter(({ allowed }) => allowed.update && records.length === 1).map(edit),
  ];

  return {
    issue: () => issuing.open({}),
    print: (records) =>
      printing.action(
        { ids: records.map(({ id }) => id) },
        `${records[0]?.number ?? ''}${records.length > 1 ? `等${records.length}张` : ''}`,
      ),
    of,
    withdrawal: (record) =>
      offers(record, 'withdrawAudit') ? () => actions.ask('withdrawAudit', [record]) : undefined,
    element: (
      <>
        {editor.element}
        {printing.element}
        {actions.element}
        {issuing.element}
      </>
    ),
  };
}
