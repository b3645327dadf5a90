import { isErrorBody, readField } from '@qmc/contract';
import type { Field, Operation } from '@qmc/contract';
import { useCall, useFeedback, useQuery, useUnsavedEdits } from '@qmc/shared/host';
import { Callout, CheckedItem, grid, LoadFailed, Muted, optionsOf, Panel, useBusy } from '@qmc/ui';
import { Button, Flex, Form, Input, Radio, Skeleton } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { CHANNELS } from '../../../contract';
import type { ChannelName, ProviderTrial } from '../../../contract';
import { CHANNEL_APIS } from '../channel-api';

type Values = Record<string, string | number | null | undefined>;

interface Props {
  channel: ChannelName;
  fields: Record<string, Field>;
  /** Those that only the test takes. */
  trialFields?: Record<string, Field>;
  defaults: Values;
  secret: { label: string; after: string };
  note: string;
}

const GRID = grid(280, '0 24px');

function item(name: string, field: Field): ReactNode {
  return (
    <CheckedItem
      key={name}
      name={name}

      validateTrigger="onBlur"
      field={field}
    >
      {field.type === 'choice' ? (
        <Radio.Group options={optionsOf(field.options)} />
      ) : (
        <Input placeholder={field.hint} inputMode={field.type === 'integer' ? 'numeric' : undefined} />
      )}
    </CheckedItem>
  );
}

function SettingsForm({
  stored,
  hasSecret,
  ...props
}: Props & { stored: Values | null; hasSecret: boolean }): ReactNode {
  const { channel, fields, trialFields = {}, defaults, secret, note } = props;
  const api = CHANNEL_APIS[channel];
  const call = useCall();
  const { success, confirm } = useFeedback();
  const [form] = Form.useForm<Values>();
  const [busy, alone] = useBusy();
  const [edited, setEdited] = useState(false);
  const [trial, setTrial] = useState<ProviderTrial | 'running'>();
  useUnsavedEdits(edited);

  /** Undefined if a field is at fault, which then says so. */
  async function send(operation: Operation, taken: Record<string, Field>): Promise<unknown> {
    const typed = await form.validateFields(Object.keys(taken)).catch(() => undefined);
    if (!typed) return undefined;
    const values = Object.entries(taken).map(
      ([name, field]) => [name, readField(field, typed[name]).value] as const,
    );
    const input = {
      ...Object.fromEntries(values),
      secret: (form.getFieldValue('secret') as string) || undefined,
    };
    try {
      return await call(operation, input, { handles: [422] });
    } catch (error) {
      if (!isErrorBody(error) || error.code !== 422) throw error;
      const problems = error.data?.fields ?? [];
      form.setFields(problems.map(({ field, message }) => ({ name: field, errors: [message] })));
      if (problems.length === 0) throw new Error(error.msg, { cause: error });
      return undefined;
    }
  }

  async function save(): Promise<void> {
    if ((await send(api.saveSettings, fields)) === undefined) return;
    form.setFieldValue('secret', undefined);
    setEdited(false);
    success('已保存');
  }

  async function test(): Promise<void> {
    let result: unknown;
    setTrial('running');
    try {
      result = await send(api.test, { ...fields, ...trialFields });
    } finally {
      setTrial(result as ProviderTrial | undefined);
    }
  }

  async function clear(): Promise<void> {
    const { provider, label } = CHANNELS[channel];
    const question = {
      title: `清除${provider}的设置？`,
      content: `之后不能再发送${label}，已保存的${secret.label}也会删除。`,
    };
    if (!(await confirm({ ...question, okText: '清除', danger: true }))) return;
    await call(api.clearSettings, {});
    form.setFieldsValue({
      ...Object.fromEntries(Object.keys(fields).map((name) => [name, null])),
      secret: null,
      ...defaults,
    });
    setEdited(false);
    setTrial(undefined);
  }

  return (
    <Form
      form={form}
      name={`${channel}-provider`}
      layout="vertical"
      autoComplete="off"
      initialValues={stored ?? defaults}
      onValuesChange={(changed: Values) => {
        if (Object.keys(changed).some((name) => !(name in trialFields))) setEdited(true);
        setTrial(undefined);
      }}
      style={{ maxWidth: 960 }}
    >
      <p style={{ marginTop: 0 }}>
        <Muted>{note}</Muted>
      </p>
      <div style={GRID}>
        {Object.entries(fields).flatMap(([name, field]) => [
          item(name, field),
          name === secret.after && (
            <Form.Item key="secret" name="secret" label={secret.label}>
              <Input
                type="password"
                autoComplete="new-password"
                placeholder={hasSecret ? '已加密保存，不改就留空' : undefined}
              />
            </Form.Item>
          ),
        ])}
        {Object.entries(trialFields).map(([name, field]) => item(name, field))}
      </div>
      <Flex gap={8} wrap>
        <Button
          type="primary"
          htmlType="submit"
          loading={busy && trial !== 'running'}
          onClick={() => alone(save)}
        >
          保存
        </Button>
        <Button loading={trial === 'running'} onClick={() => alone(test)}>
          测试
        </Button>
        {stored && (
          <Button type="text" danger onClick={() => alone(clear)}>
            清除设置
          </Button>
        )}
      </Flex>
      {typeof trial === 'object' && (
        <Callout
          type={trial.passed ? 'success' : 'error'}
          description={trial.passed && edited ? '这些设置还没有保存。' : undefined}
          style={{ marginTop: 16, overflowWrap: 'anywhere' }}
          flush
        >
          {trial.message}
        </Callout>
      )}
    </Form>
  );
}

/** A channel's provider, which can be tried before it is saved. */
export function ProviderForm(props: Props): ReactNode {
  const { data, error, refetch } = useQuery(CHANNEL_APIS[props.channel].selectSettings, {}, { quiet: true });
  const stored: Values | null | undefined = data?.settings;
  return (
    <Panel>
      {error && <LoadFailed what="设置" cause={error.msg} onRetry={refetch} />}
      {stored === undefined ? (
        !error && <Skeleton />
      ) : (
        <SettingsForm
          {...props}
          stored={stored}
          hasSecret={data?.readiness === 'ready' && Boolean(stored?.[props.secret.after])}
        />
      )}
    </Panel>
  );
}
