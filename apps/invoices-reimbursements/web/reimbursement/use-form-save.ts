import { isErrorBody, NO_ANSWER } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { versionsOf } from '@qmc/records/contract';
import { useCall, useFeedback } from '@qmc/shared/host';
import { useBusy } from '@qmc/ui';
import type { FormInstance } from 'antd';
import { useState } from 'react';
import { reimbursementApi } from '../../contract';
import type { Reimbursement } from '../../contract';
import { changedValues, EDITED_FIELDS } from './editor-values';
import type { EditorValues } from './editor-values';

const SHOWN_HERE = { handles: [404, 409, 422, NO_ANSWER] };
const AT_FIELDS: readonly string[] = [...EDITED_FIELDS, 'invoiceIds'];

/** What the server has: nothing yet for a new form, though its values are filled in from the last one. */
export interface Base {
  record: Reimbursement | undefined;
  values: EditorValues;
}

export interface FormSave {
  base: Base;
  busy: boolean;
  refusal: string | undefined;
  save: (andSubmit: boolean) => void;
}

export function useFormSave(
  form: FormInstance<EditorValues>,
  first: Base,
  requestKey: string,
  onDone: () => void,
): FormSave {
  const call = useCall();
  const { success } = useFeedback();
  const [base, setBase] = useState(first);
  const [refusal, setRefusal] = useState<string>();
  const [busy, alone] = useBusy();

  async function store(values: EditorValues): Promise<Reimbursement> {
    const { record } = base;
    const changed = changedValues(base.values, values);
    if (record && Object.keys(changed).length === 0) return record;
    // A masked account that was left alone is not sent: the server keeps the true one.
    const input = record
      ? { ...changed, id: record.id, version: record.version }
      : { ...values, payeeAccount: changed.payeeAccount, requestKey };
    const saved = await call(
      record ? reimbursementApi.update : reimbursementApi.add,
      input as InputOf<typeof reimbursementApi.update>,
      SHOWN_HERE,
    );
    setBase({ record: saved, values });
    return saved;
  }

  const save = (andSubmit: boolean): void =>
    alone(async () => {
      setRefusal(undefined);
      const values = await form.validateFields().catch(() => undefined);
      if (!values) {
        const [wrong] = form.getFieldsError().filter(({ errors }) => errors.length > 0);
        if (wrong) form.scrollToField(wrong.name, { focus: true, block: 'center' });
        return;
      }
      let saved: Reimbursement | undefined;
      try {
        saved = await store(values);
        if (andSubmit)
          await call(reimbursementApi.actions.submit, { records: versionsOf([saved]) }, SHOWN_HERE);
        success(`已${andSubmit ? '提交' : '保存'}报销单“${String(saved.number)}”`);
        onDone();
      } catch (error) {
        if (!isErrorBody(error) || !SHOWN_HERE.handles.includes(error.code)) throw error;
        const problem = error.data?.fields?.find(({ field }) => AT_FIELDS.includes(field));
        const isStale = error.data?.reason === 'stale';
        if (isStale) setBase({ ...base, record: error.data?.current as Reimbursement });
        if (problem) {
          form.setFields([{ name: problem.field as keyof EditorValues, errors: [problem.message] }]);
          form.scrollToField(problem.field, { focus: true, block: 'center' });
        } else
          setRefusal(
            error.msg + (saved ? '。填写的内容已保存' : isStale ? '。再保存一次，将以这里填写的为准' : ''),
          );
      }
    });
  return { base, busy, refusal, save };
}
