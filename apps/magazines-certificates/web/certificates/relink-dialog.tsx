import type { InputOf } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { SHOWN_IN_DIALOG } from '@qmc/ui';
import type { ReactNode } from 'react';
import { certificate, relinkCertificate } from '../../contract';
import type { Certificate } from '../../contract';
import { TaskForm } from '../task-form';
import { CertificateField, ReasonField } from './certificate-field';
import type { TaskProps } from './certificate-field';

export function RelinkDialog({ record, onDone, onClose }: TaskProps & { record: Certificate }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { id, version, number, enterpriseId, schemeId, level } = record;
  return (
    <TaskForm
      title={`${certificate.steps.relink.label} ${number}`}
      okText="更正"
      intro="用于导入时认错了企业或方案的证书。证书上印的企业名称不变。"
      initialValues={{ enterpriseId, schemeId, level }}
      onCancel={onClose}
      onSubmit={async (values) => {
        await call(
          relinkCertificate,
          { ...(values as InputOf<typeof relinkCertificate>), id, version },
          SHOWN_IN_DIALOG,
        );
        success(`已更正证书“${number}”`);
        onClose();
        onDone();
      }}
    >
      <CertificateField name="enterpriseId" base={record} first wide />
      <CertificateField name="schemeId" base={record} />
      <CertificateField name="level" />
      <ReasonField usual={['导入时认错了企业', '导入时选错了方案']} />
    </TaskForm>
  );
}
