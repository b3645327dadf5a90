import { today } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { SHOWN_IN_DIALOG } from '@qmc/ui';
import type { ReactNode } from 'react';
import { nextWindow, recordAudit } from '../../contract';
import type { Certificate } from '../../contract';
import { TaskForm } from '../task-form';
import { CertificateField } from './certificate-field';
import type { TaskProps } from './certificate-field';

export function AuditDialog({ record, onDone, onClose }: TaskProps & { record: Certificate }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { id, version, number, holderName, agencyId, evaluatorId } = record;
  const due = nextWindow(record, record.lastAuditOn);
  const period = due
    ? `下一次监督应在 ${due.opensOn} 至 ${due.dueOn} 进行，更早的审核只记录，不抵这一次`
    : '本周期已没有待做的监督审核';
  return (
    <TaskForm
      title={`登记监督审核（${number}）`}
      okText="登记"
      intro={`${holderName}。${period}。`}
      initialValues={{ auditedOn: today(), agencyId, evaluatorId }}
      onCancel={onClose}
      onSubmit={async ({ result, ...values }) => {
        await call(recordAudit, { ...values, result: String(result), id, version }, SHOWN_IN_DIALOG);
        success(result === 'passed' ? '已登记监督审核' : '已登记。证书状态没有改变，需要时请暂停或撤销');
        onClose();
        onDone();
      }}
    >
      <CertificateField name="result" first />
      <CertificateField name="auditedOn" />
      <CertificateField name="agencyId" base={record} />
      <CertificateField name="evaluatorId" base={record} />
      <CertificateField name="findings" wide />
    </TaskForm>
  );
}
