import { parseDate, today } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { FieldItem } from '@qmc/records/web';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import { FormDialog, SHOWN_IN_DIALOG } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Form } from 'antd';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import {
  certificate,
  certificateApi,
  eligibleChoices,
  issueCertificate,
  ISSUED_UNDER,
  lastDayOf,
  levelsBeyond,
  levelsOf,
  NEW_TERM,
  schemeApi,
} from '../../contract';
import type { Certificate } from '../../contract';
import { LevelField } from '../level-field';

const api = {
  ...certificateApi,
  type: { ...certificate, fields: { ...ISSUED_UNDER, ...NEW_TERM } },
  sources: eligibleChoices,
};

/** What issuing and renewing ask for. The levels follow the scheme, and so does the expiry until the user types one. */
export function TermFields({
  previous,
  isUpgrade,
}: {
  previous?: Certificate;
  isUpgrade?: boolean;
}): ReactNode {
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
      {!previous && <FieldItem api={api} name="schemeId" />}
      <LevelField
        levels={
          rules && (previous && isUpgrade ? levelsBeyond(rules, previous.level, 'upgrade') : levelsOf(rules))
        }
        whyEmpty="请先选择认证方案"
        first={previous !== undefined}
      />
      <FieldItem api={api} name="scope" wide={!previous} />
      <FieldItem api={api} name="issuedOn" />
      <FieldItem
        api={api}
        name="expiresOn"
        extra={rules && `方案的有效期为 ${rules.termMonths} 个月，最后一天仍有效`}
      />
      <FieldItem api={api} name="agencyId" base={previous} />
      <FieldItem api={api} name="evaluatorId" base={previous} />
      <FieldItem api={api} name="reason" wide />
    </>
  );
}

/** Issues a first certificate. */
export function IssueDialog({ onClose }: { onClose: (issued?: Certificate) => void }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  return (
    <FormDialog<InputOf<typeof issueCertificate>>
      title="发证"
      okText="发证"
      twoColumns
      intro="证书编号按方案的规则自动生成。发出后内容不能修改。"
      initialValues={{ issuedOn: today(), reason: '初次认证通过' }}
      onClose={onClose}
      onSubmit={async (values) => {
        const issued = await call(issueCertificate, values, SHOWN_IN_DIALOG);
        success(`已发出证书 ${issued.number}`);
        onClose(issued);
      }}
    >
      <FieldItem api={api} name="enterpriseId" first wide />
      <TermFields />
    </FormDialog>
  );
}
