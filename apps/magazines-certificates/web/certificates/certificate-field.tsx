import { readField, REASON_FIELD } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import { ruleOf } from '@qmc/ui';
import { Form, Input } from 'antd';
import { useId } from 'react';
import type { ReactNode } from 'react';
import {
  certificate,
  certificateApi,
  EFFECTIVE_DAY,
  eligibleChoices,
  surveillance,
  surveillanceApi,
} from '../../contract';
import type { Certificate } from '../../contract';
import { TaskField } from '../task-field';
import type { TaskFieldProps } from '../task-field';

const REASON = { ...REASON_FIELD, required: true };
const { auditedOn, result, findings } = surveillance.fields;
// Unlike a stored certificate's, none of these is fixed yet.
const FIELDS = {
  ...certificate.fields,
  enterpriseId: { ...certificate.fields.enterpriseId, label: '获证企业', fixed: false },
  schemeId: { ...certificate.fields.schemeId, fixed: false },
  effectiveOn: { ...EFFECTIVE_DAY, required: true },
  auditedOn,
  result,
  findings,
} satisfies Record<string, Field>;
const type = { ...certificate, fields: FIELDS };

export interface TaskProps {
  /** With the new certificate, if there is one. */
  onDone: (issued?: Certificate) => void;
  onClose: () => void;
}

export function CertificateField(props: TaskFieldProps<keyof typeof FIELDS>): ReactNode {
  const { selectOptions } = props.name === 'result' ? surveillanceApi : certificateApi;
  return <TaskField {...props} api={{ type, selectOptions, sources: eligibleChoices }} />;
}

export function ReasonField({ usual, first }: { usual: readonly string[]; first?: boolean }): ReactNode {
  const list = useId();
  return (
    <div style={{ gridColumn: '1 / -1' }}>
      <Form.Item
        name="reason"
        label={REASON.label}
        required
        rules={ruleOf((raw) => readField(REASON, raw).problem)}
      >
        <Input autoFocus={first} list={list} placeholder="记入时间线，不对外公开" />
      </Form.Item>
      <datalist id={list}>
        {usual.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </div>
  );
}
