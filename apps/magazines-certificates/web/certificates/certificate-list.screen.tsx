import { OPEN_PARAMETER, permissionOf } from '@qmc/records/contract';
import { ListFrame, RestoreHold, useListScreen } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { onDemand, useParameter } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ReactNode } from 'react';
import {
  certificate,
  certificateApi,
  dueViews,
  ISSUE_CERTIFICATES,
  selectCertificateHold,
  surveillanceApi,
} from '../../contract';
import type { Certificate } from '../../contract';
import { useReminders } from '../reminders/use-reminders';
import { useCertificateActions } from './use-certificate-actions';

const CertificateOverview = onDemand(() => import('./certificate-overview'), 'CertificateOverview');

const ReconcileDialog = onDemand(() => import('./reconcile-dialog'), 'ReconcileDialog');

export default function CertificateList(): ReactNode {
  const { can } = useSession();
  const screen = useListScreen(certificateApi);
  const actions = useCertificateActions(screen);
  const reminders = useReminders(screen);
  const [, open] = useParameter(OPEN_PARAMETER);
  const issues = can(ISSUE_CERTIFICATES);
  const imports = can(permissionOf(certificate, 'import')) ? '，或用“导入”录入已有的证书台账' : '';
  const withPrint = (records: Certificate[]): (RowAction | false)[] => [
    actions.print(records),
    ...actions.of(records),
  ];
  return (
    <ListFrame
      screen={screen}
      searchHint="证书编号、企业名称、拼音或信用代码"
      filters={['schemeId', 'level', 'status']}
      columns={['number', 'holderName', 'schemeId', 'level', 'expiresOn', 'auditDueOn', 'status']}
      views={dueViews()}
      otherImports={[surveillanceApi]}
      summary={
        <RestoreHold
          operation={selectCertificateHold}
          what="发证"
          permission={ISSUE_CERTIFICATES}
          Dialog={ReconcileDialog}
        />
      }
      buttons={reminders.button}
      adding={
        issues && { label: '发证', run: actions.issue, advice: `（须先在“认证方案”中建立方案）${imports}` }
      }
      mainAction={(record) => actions.print([record])}
      // A row has 打印 already, as its main action.
      moreActions={(records) => [
        ...(records === screen.selection.records ? withPrint(records) : actions.of(records)),
        ...reminders.of(records),
      ]}
      detail={{
        actionsOf: (record) => withPrint([record]),
        overview: (record) => (
          <CertificateOverview record={record} onOpen={open} onWithdraw={actions.withdrawal(record)} />
        ),
      }}
    >
      {actions.element}
      {reminders.element}
    </ListFrame>
  );
}
