import { useDraft } from '@qmc/shared/host';
import { Dialog, LinkButton, useDiscardQuestion } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Button, Form } from 'antd';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { fieldOf, valueOf } from '../../contract';
import type { ListApi, RecordType } from '../../contract';
import { editsOf } from './edits';
import { FieldGroups } from './field-groups';
import { FieldItem } from './field-item';
import type { FormSubject, RecordFormProps } from './form-types';
import { Namesakes } from './namesakes';
import { ObstacleNotice } from './obstacle-notice';
import { useRecordSave } from './use-record-save';

const FEW_FIELDS = 5;
const LOST = '此前填的内容是敏感信息，没有暂存，请重新填写';

export function RecordForm(props: RecordFormProps): ReactNode {
  const { api, groups, record, preset } = props;
  const { type } = api;
  const id = useId();
  const [form] = Form.useForm<FormValues>();
  const draft = useDraft(type.name, props.draftId);
  const onClose = (): void => {
    draft.drop();
    props.onClose();
  };
  const { base, busy, obstacle, save, goOnWith } = useRecordSave(form, { ...props, onClose });
  const names = groups.flatMap((group) => group.fields);

  const isTitle = (key: readonly string[] | undefined): boolean => key?.join() === type.title;
  const mayShareName =
    isTitle(type.match?.at(-1)) && !type.unique?.some(isTitle) && fieldOf(type, type.title).sortable;

  const typed = Form.useWatch([], form) as FormValues | undefined;
  const edits = editsOf(type, base ?? preset ?? {}, typed ?? {});
  const edited = Object.keys(edits);
  const [lost, setLost] = useState(props.lost ?? []);
  const settle = (name: string): void => {
    setLost((now) => (now.includes(name) ? now.filter((each) => each !== name) : now));
    form.setFields([{ name, errors: [] }]);
  };
  const markLost = useEffectEvent(() => form.setFields(lost.map((name) => ({ name, errors: [LOST] }))));
  useEffect(() => markLost(), []);
  const discard = useDiscardQuestion(edited.length + lost.length > 0, busy);

  const heading = `${base ? '编辑' : '新增'}${type.label}${props.within ? `（${props.within}）` : ''}`;
  const report = useEffectEvent((values: FormValues) => {
    const title = [heading, values[type.title]].filter(Boolean).join(' ');
    const storable = edited.filter((name) => !fieldOf(type, name).sensitive);
    const subject = {
      record: base,
      preset,
      within: props.within,
      typed: Object.fromEntries(storable.map((name) => [name, values[name] ?? null])),
      lost: [...lost, ...edited.filter((name) => !storable.includes(name))],
    };
    if (edited.length + lost.length > 0) draft.keep(title, subject satisfies FormSubject);
    else draft.drop();
  });
  useEffect(() => {
    if (typed) report(typed);
  }, [typed, base, lost]);

  const cancel = (): void =>
    discard(onClose, Object.keys(editsOf(type, base ?? preset ?? {}, form.getFieldsValue())).length > 0);

  return (
    <Dialog
      width={names.length > FEW_FIELDS ? 1000 : 440}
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
          api={api}
          obstacle={obstacle}
          base={base ?? {}}
          edits={edits}
          onTake={(name, value) => form.setFieldValue(name, value)}
          onGoOn={goOnWith}
        />
      )}
      <Form
        form={form}
        name={id}
        layout="vertical"
        autoComplete="off"
        scrollToFirstError={{ focus: true }}
        initialValues={Object.fromEntries(
          names.map((name) => [name, valueOf({ ...preset, ...record, ...props.typed }, name)]),
        )}
        onValuesChange={(changed: FormValues) => Object.keys(changed).forEach(settle)}
        onFinish={save}
      >
        <FieldGroups
          type={type}
          groups={groups}
          render={(name, field) => (
            <FieldItem
              api={api}
              name={name}
              field={field}
              first={name === names[0]}
              base={base}
              problem={lost.includes(name) ? LOST : undefined}
              extra={
                lost.includes(name) ? (
                  <LinkButton aria-label={`不再填写${field.label}`} onClick={() => settle(name)}>
                    {valueOf(base ?? {}, name) === null ? '不填了' : '不改了'}
                  </LinkButton>
                ) : (
                  !base &&
                  name === type.title &&
                  mayShareName &&
                  api.selectList && (
                    <Namesakes
                      type={type}
                      selectList={api.selectList as ListApi<RecordType>['selectList']}
                      typed={typed?.[name]}
                    />
                  )
                )
              }
            />
          )}
        />
      </Form>
    </Dialog>
  );
}
