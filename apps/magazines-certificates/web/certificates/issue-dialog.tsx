import { parseDate, today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import { SHOWN_IN_DIALOG } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Form } from 'antd';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { issueCertificate, lastDayOf, levelsOf, renewCertificate, schemeApi } from '../../contract';
import type { Certificate } from '../../contract';
import { LevelField } from '../level-field';
import { TaskForm } from '../task-form';
import { CertificateField, ReasonField } from './certificate-field';
import type { TaskProps } from './certificate-field';

/** The fields that follow the scheme: its levels, and an expiry that its term gives until the user types another. */
function TermFields({ previous }: { previous?: Certificate }): ReactNode {
  const form = Form.useFormInstance<FormValues>();
  const chosen = Form.useWatch('schemeId', form);
  const issuedOn = parseDate(String(Form.useWatch('issuedOn', form) ?? ''));
  const id = String(previous?.schemeId ?? chosen ?? '');
  const { data } = useQuery(schemeApi.detail, { id }, { skip: id === '' });
  const rules = data?.id === id ? data : undefined;
  const usual = rules && issuedOn && lastDayOf(issuedOn, rules.termMonths);
  const offered = useRef<string>(undefined);
  useEffect(() => {
    if (!usual) return;
    const typed: unknown = form.getFieldValue('expiresOn');
    if (!typed || typed === offered.current)
      form.setFields([{ name: 'expiresOn', value: usual, errors: [] }]);
    offered.current = usual;
  }, [form, usual]);
  useEffect(() => {
    if (rules && !levelsOf(rules).includes(String(form.getFieldValue('level'))))
      form.setFieldValue('level', undefined);
  }, [form, rules]);
  return (
    <>
      {!previous && <CertificateField name="schemeId" />}
      <LevelField rules={rules} whyEmpty="请先选择认证方案" first={previous !== undefined} />
      <CertificateField name="scope" wide={!previous} />
      <CertificateField name="issuedOn" />
      <CertificateField
        name="expiresOn"
        extra={rules && `方案的有效期为 ${rules.termMonths} 个月，最后一天仍有效`}
      />
    </>
  );
}

/** Issues a first certificate, or renews `previous`. */
export function IssueDialog({
  previous,
  onDone,
  onClose,
}: TaskProps & { previous?: Certificate }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { level, scope, agencyId, evaluatorId } = previous ?? {};
  const usual = previous ? '复评通过' : '初次认证通过';
  const send = (values: FormValues): Promise<Certificate> => {
    const input = values as InputOf<typeof issueCertificate>;
    return previous
      ? call(renewCertificate, { ...input, id: previous.id, version: previous.version }, SHOWN_IN_DIALOG)
      : call(issueCertificate, input, SHOWN_IN_DIALOG);
  };
  return (
    <TaskForm
      title={previous ? `复评换证（${previous.number}）` : '发证'}
      okText={previous ? '换证' : '发证'}
      intro={
        previous
          ? `${String(previous.labels.enterpriseId)}，${String(previous.labels.schemeId)}。新证书使用新编号和新的有效期，原证书（有效期至 ${previous.expiresOn}）随即失效。`
          : '证书编号按方案的规则自动生成。发出后内容不能修改。'
      }
      initialValues={{ level, scope, agencyId, evaluatorId, issuedOn: today(), reason: usual }}
      onCancel={onClose}
      onSubmit={async (values) => {
        const issued = await send(values);
        success(`已发出证书 ${issued.number}`);
        onClose();
        onDone(issued);
      }}
    >
      {!previous && <CertificateField name="enterpriseId" first wide />}
      <TermFields previous={previous} />
      <CertificateField name="agencyId" base={previous} />
      <CertificateField name="evaluatorId" base={previous} />
      <ReasonField usual={[usual]} />
    </TaskForm>
  );
}
