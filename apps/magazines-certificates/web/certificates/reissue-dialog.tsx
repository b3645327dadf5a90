import { useCall, useFeedback } from '@qmc/shared/host';
import { SHOWN_IN_DIALOG } from '@qmc/ui';
import type { ReactNode } from 'react';
import { reissueCertificate } from '../../contract';
import type { Certificate } from '../../contract';
import { RecordLink } from '../record-link';
import { TaskForm } from '../task-form';
import { CertificateField, ReasonField } from './certificate-field';
import type { TaskProps } from './certificate-field';

export function ReissueDialog({
  previous,
  onDone,
  onClose,
}: TaskProps & { previous: Certificate }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { id, version, number, holderName, expiresOn, agencyId, evaluatorId, labels } = previous;
  return (
    <TaskForm
      title={`更名换证（${number}）`}
      okText="换证"
      intro={
        labels.enterpriseId === holderName ? (
          <>
            新证书使用企业档案中的名称，而它还没有变。请先打开 <RecordLink to="enterprise" from={previous} />{' '}
            改名，再回来换证。
          </>
        ) : (
          `“${holderName}”已更名为“${String(labels.enterpriseId)}”。新证书使用新编号，有效期仍至 ${expiresOn}；原证书随即失效。`
        )
      }
      initialValues={{ agencyId, evaluatorId, reason: '企业名称变更' }}
      onCancel={onClose}
      onSubmit={async ({ reason, ...values }) => {
        const issued = await call(
          reissueCertificate,
          { ...values, reason: String(reason), id, version },
          SHOWN_IN_DIALOG,
        );
        success(`已换发证书 ${issued.number}`);
        onClose();
        onDone(issued);
      }}
    >
      <CertificateField name="agencyId" base={previous} />
      <CertificateField name="evaluatorId" base={previous} />
      <ReasonField usual={[]} first />
    </TaskForm>
  );
}
