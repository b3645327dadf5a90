import { today, versionsOf } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { namesOf, SHOWN_IN_DIALOG, titlesOf } from '@qmc/ui';
import type { ReactNode } from 'react';
import { certificate, rewordCertificates, statusSteps, withdrawAudit } from '../../contract';
import type { Certificate } from '../../contract';
import { TaskForm } from '../task-form';
import { CertificateField, ReasonField } from './certificate-field';
import type { TaskProps } from './certificate-field';

const OPERATIONS = { ...statusSteps, withdrawAudit, reword: rewordCertificates };
type Verb = keyof typeof OPERATIONS;

const WORDS: Record<Verb, { outcome: string; usual: string[]; final?: boolean }> = {
  suspend: {
    outcome: '暂停期间证书不得使用，有效期不顺延。以后可以恢复。',
    usual: ['未按期接受监督审核', '监督审核不通过，限期整改', '企业申请暂停'],
  },
  resume: { outcome: '证书重新生效，有效期不变。', usual: ['整改验证通过', '已补做监督审核'] },
  revoke: {
    outcome: '撤销后不能恢复，编号不再使用。',
    usual: ['暂停期满仍未整改', '申报材料不实', '发生重大质量事故'],
    final: true,
  },
  cancel: {
    outcome: '注销后不能恢复，编号不再使用。',
    usual: ['企业主动申请', '企业已注销登记', '证书内容有误，重新发证'],
    final: true,
  },
  reword: {
    outcome: '标题、正文和发证机构改用方案现在的模板，只用于改正笔误。方案名称和依据标准不变。',
    usual: ['模板有笔误'],
  },
  withdrawAudit: { outcome: '撤回最后登记的那次监督审核，监督截止日随之恢复。', usual: ['登记有误'] },
};

export function ReasonDialog({
  verb,
  records,
  onDone,
  onClose,
}: TaskProps & { verb: Verb; records: Certificate[] }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { label } = certificate.steps[verb];
  const { outcome, usual, final } = WORDS[verb];
  const isDated = verb in statusSteps;
  const done = isDated ? `${label}${namesOf(certificate, records)}` : label;
  return (
    <TaskForm
      title={done}
      okText={label}
      width={480}
      danger={final}
      intro={`${records.length > 1 ? titlesOf(certificate, records) : String(records[0]?.holderName)}。${outcome}`}
      initialValues={isDated ? { effectiveOn: today() } : {}}
      onCancel={onClose}
      onSubmit={async ({ reason, ...dated }) => {
        await call(
          OPERATIONS[verb],
          { ...dated, reason: String(reason), records: versionsOf(records) },
          SHOWN_IN_DIALOG,
        );
        success(`已${done}`);
        onClose();
        onDone();
      }}
    >
      <ReasonField usual={usual} first />
      {isDated && <CertificateField name="effectiveOn" />}
    </TaskForm>
  );
}
