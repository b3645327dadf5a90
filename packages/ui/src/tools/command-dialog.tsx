import { readField, REASON_FIELD, statusFieldOf } from '@qmc/contract';
import type { RecordOf, RecordType } from '@qmc/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { ruleOf } from '../form/rule-of';
import { namesOf, titlesOf } from '../list/use-record-delete';
import { FormDialog, SHOWN_IN_DIALOG } from './form-dialog';
import type { ToolProps } from './list-tool';

export function CommandDialog<T extends RecordType>({
  api: { type, commands },
  verb,
  records,
  onClose,
}: ToolProps<T> & { verb: string; records: RecordOf<T>[] }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const [command, operation, status] = [type.commands?.[verb], commands[verb], statusFieldOf(type)?.[1]];
  if (!command || !operation || !status) throw new Error(`${type.name} has no command ${verb}`);
  const { label, to, needsReason } = command;
  const isFinal = !Object.values(type.commands ?? {}).some(({ from }) => from.includes(to));
  const names = namesOf(type, records);
  return (
    <FormDialog<{ reason?: string }>
      title={label}
      okText={label}
      danger={isFinal}
      onCancel={onClose}
      onSubmit={async ({ reason }) => {
        await call(operation, { ids: records.map(({ id }) => id), reason }, SHOWN_IN_DIALOG);
        success(`${names.trim()}已改为“${String(status.options[to])}”`);
        onClose(true);
      }}
    >
      <p style={{ overflowWrap: 'anywhere' }}>
        {names}的{status.label}将改为“{status.options[to]}”{isFinal && '，之后不能再改回'}。
      </p>
      <p>{titlesOf(type, records)}</p>
      <Form.Item
        name="reason"
        label={REASON_FIELD.label}
        required={needsReason}
        rules={ruleOf((raw) => readField({ ...REASON_FIELD, required: needsReason }, raw).problem)}
      >
        <Input autoFocus placeholder="会记入变更历史" />
      </Form.Item>
    </FormDialog>
  );
}
