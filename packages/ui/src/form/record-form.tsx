import { valueOf } from '@qmc/contract';
import { useAction, useDraft, useFeedback, useUnsavedEdits } from '@qmc/shared/host';
import { Button, Form } from 'antd';
import { useEffect, useEffectEvent, useId } from 'react';
import type { ReactNode } from 'react';
import { editsOf } from './edits';
import { FieldGroups } from './field-groups';
import { FieldItem } from './field-item';
import type { FormSubject, FormValues, RecordFormProps } from './form-types';
import { ObstacleNotice } from './obstacle-notice';
import { RecordModal } from './record-modal';
import { useRecordSave } from './use-record-save';

export function RecordForm(props: RecordFormProps): ReactNode {
  const {
    api: { type },
    groups,
    record,
  } = props;
  const id = useId();
  const { confirm } = useFeedback();
  const [form] = Form.useForm<FormValues>();
  const draft = useDraft(type.name, props.draftId);
  const onClose = (): void => {
    draft.drop();
    props.onClose();
  };
  const { base, busy, obstacle, save, restore } = useRecordSave(form, { ...props, onClose });
  const names = groups.flatMap((group) => group.fields);

  const typed = Form.useWatch([], form) as FormValues | undefined;
  const edited = Object.keys(editsOf(type, base ?? {}, typed ?? {}));
  useUnsavedEdits(edited.length > 0);

  const heading = `${base ? '编辑' : '新增'}${type.label}${props.within ? `（${props.within}）` : ''}`;
  const report = useEffectEvent((values: FormValues) => {
    const title = [heading, values[type.title]].filter(Boolean).join(' ');
    const subject = {
      record: base,
      preset: props.preset,
      within: props.within,
      typed: Object.fromEntries(edited.map((name) => [name, values[name] ?? null])),
    };
    if (edited.length > 0) draft.keep(title, subject satisfies FormSubject);
    else draft.drop();
  });
  useEffect(() => {
    if (typed) report(typed);
  }, [typed, base]);

  const cancel = useAction(async () => {
    const unsaved = Object.keys(editsOf(type, base ?? {}, form.getFieldsValue())).length > 0;
    const question = { title: '放弃未保存的内容？', okText: '放弃', cancelText: '继续填写', danger: true };
    if (!unsaved || (await confirm(question))) onClose();
  });

  return (
    <RecordModal
      groups={groups}
      title={heading}
      onCancel={cancel}
      footer={[
        <Button key="cancel" onClick={cancel}>
          取消
        </Button>,
        <Button key="save" type="primary" htmlType="submit" form={id} loading={busy}>
          保存
        </Button>,
      ]}
    >
      {obstacle && (
        <ObstacleNotice
          type={type}
          obstacle={obstacle}
          edited={edited}
          onTake={(name, value) => form.setFieldValue(name, value)}
          onRestore={restore}
        />
      )}
      <Form
        form={form}
        name={id}
        layout="vertical"
        autoComplete="off"
        scrollToFirstError={{ focus: true }}
        initialValues={Object.fromEntries(
          names.map((name) => [name, valueOf({ ...record, ...props.typed }, name)]),
        )}
        onValuesChange={(changed: FormValues) => {
          form.setFields(Object.keys(changed).map((name) => ({ name, errors: [] })));
        }}
        onFinish={save}
      >
        <FieldGroups
          type={type}
          groups={groups}
          render={(name, field) => (
            <FieldItem
              name={name}
              field={field}
              first={name === names[0]}
              disabled={base !== undefined && field.fixed === true}
            />
          )}
        />
      </Form>
    </RecordModal>
  );
}
