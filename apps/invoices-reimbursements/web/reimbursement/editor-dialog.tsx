import { fenOf } from '@qmc/contract';
import { FieldItem } from '@qmc/records/web';
import { useDraft } from '@qmc/shared/host';
import { Callout, Dialog, Muted, useDiscardQuestion } from '@qmc/ui';
import { Button, Flex, Form } from 'antd';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { capitalAmount, reimbursement, reimbursementApi } from '../../contract';
import type { Invoice } from '../../contract';
import { yuan } from '../amounts';
import { AllowanceLines } from './allowance-lines';
import { changedValues, runningSums } from './editor-values';
import type { EDITED_FIELDS, EditorSubject, EditorValues } from './editor-values';
import { InvoicePicker } from './invoice-picker';
import { useFormSave } from './use-form-save';
import type { Base } from './use-form-save';

export interface EditorProps {
  draftId: string;
  subject: EditorSubject;
  onAdded: () => void;
  onClose: () => void;
}

export function EditorDialog({
  draftId,
  subject,
  first,
  offered,
  onAdded,
  onClose,
}: EditorProps & { first: Base; offered: readonly Invoice[] }): ReactNode {
  const id = useId();
  const [form] = Form.useForm<EditorValues>();
  const draft = useDraft(reimbursement.name, draftId);
  const close = (): void => {
    draft.drop();
    onClose();
  };
  const { base, busy, refusal, save } = useFormSave(form, first, draftId, () => {
    close();
    if (!subject.id) onAdded();
  });
  const [initial] = useState((): EditorValues => {
    const all = { ...first.values, ...subject.preset, ...subject.typed };
    return {
      ...all,
      invoiceIds: all.invoiceIds.filter((chosen) => offered.some((each) => each.id === chosen)),
    };
  });
  const typed = Form.useWatch([], form) as Partial<EditorValues> | undefined;
  const values = { ...initial, ...typed };
  const { payeeAccount: secret, ...storable } = changedValues(
    { ...base.values, ...(!base.record && subject.preset) },
    values,
  );
  const isEdited = secret !== undefined || Object.keys(storable).length > 0;
  const discard = useDiscardQuestion(isEdited, busy);

  const { record } = base;
  const title = record ? `编辑报销单 ${String(record.number)}` : '新建报销单';
  const keep = useEffectEvent(() => {
    // An account is never stored here. It comes back empty, so that the old one is not paid in its place.
    const unstored = secret !== undefined && { payeeAccount: '' };
    const kept = {
      id: record?.id,
      preset: record ? undefined : subject.preset,
      typed: { ...storable, ...unstored },
    };
    if (isEdited) draft.keep(title, kept satisfies EditorSubject);
    else draft.drop();
  });
  useEffect(() => keep(), [typed, base]);
  const cancel = (): void => discard(close);

  const item = (name: (typeof EDITED_FIELDS)[number], flex: number): ReactNode => (
    <div style={{ flex: `${flex} 1 140px`, minWidth: 0 }}>
      <FieldItem
        api={reimbursementApi}
        name={name}
        field={{ ...reimbursement.fields[name], ...(name === 'payeeAccount' && { required: true }) }}
        base={{ payeeAccount: base.values.payeeAccount ?? undefined }}
        first={name === 'purpose'}
      />
    </div>
  );
  const { amount, payable } = runningSums(values, offered);
  const notice = refusal ?? (record?.reason && `驳回原因：${record.reason}`);
  return (
    <Dialog
      width={1000}
      title={title}
      onCancel={cancel}
      footer={
        <Flex gap={8} wrap align="center" justify="end">
          <span role="status" style={{ marginInlineEnd: 'auto', textAlign: 'start' }}>
            报销 <strong>{yuan(amount)}</strong> 元 <Muted>{capitalAmount(fenOf(amount))}</Muted>
            {payable !== amount && `，应付 ${yuan(payable)} 元`}
          </span>
          <Button onClick={cancel}>取消</Button>
          <Button onClick={() => save(false)}>保存草稿</Button>
          <Button type="primary" loading={busy} onClick={() => save(true)}>
            提交审批
          </Button>
        </Flex>
      }
    >
      <Callout type="error" style={{ position: 'sticky', top: 0, zIndex: 3, marginBottom: 12 }}>
        {notice}
      </Callout>
      <Form
        form={form}
        name={id}
        layout="vertical"
        autoComplete="off"
        initialValues={initial}
        onValuesChange={(changed) =>
          form.setFields(
            Object.keys(changed).map((name) => ({ name: name as keyof EditorValues, errors: [] })),
          )
        }
      >
        <Flex gap="0 16px" wrap>
          {item('purpose', 4)}
          {item('departmentId', 1)}
          {item('projectId', 1)}
        </Flex>
        <Form.Item name="invoiceIds" label={`发票（已选 ${values.invoiceIds.length} 张）`}>
          <InvoicePicker offered={offered} />
        </Form.Item>
        <AllowanceLines />
        <Flex gap="0 16px" wrap>
          {item('payeeName', 0)}
          {item('payeeBank', 2)}
          {item('payeeAccount', 2)}
          {item('advance', 0)}
          {item('waived', 0)}
        </Flex>
      </Form>
    </Dialog>
  );
}
