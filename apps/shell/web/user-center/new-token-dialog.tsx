import { TOKEN_HEADER } from '@qmc/contract';
import { useUnsavedEdits } from '@qmc/shared/host';
import type { Caller } from '@qmc/shared/host';
import { Dialog, FormDialog, leaveOnTab, optionsOf } from '@qmc/ui';
import { Checkbox, Form, Input, Radio, Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { createOwnToken, MAX_TOKEN_NAME } from '../../contract/api-tokens';
import { PUBLISHING_PERMISSIONS } from '../../contract/releases';
import { SavedButton, SecretText } from './secret-text';

interface Wanted {
  name: string;
  days: number;
  reach: 'chosen' | 'remote' | 'all';
  permissions?: string[];
  remote?: string;
  publishing?: string[];
}

const DAYS = [7, 30, 90, 180, 365].map((value) => ({ value, label: `${value} 天` }));
const REACH = optionsOf({ chosen: '只给所选的权限', remote: '只发布一个模块', all: '与我的账号相同' });
const SOME_PERMISSION = [{ required: true, message: '请至少选择一项权限' }];

interface Props {
  held: readonly { code: string; label: string }[];
  /** Those that the user may make a token for, and the one to start with. */
  remotes: readonly { name: string; label: string }[];
  remote: string | undefined;
  onClose: () => void;
}

export function NewTokenDialog({ held, remotes, remote, onClose }: Props): ReactNode {
  const [form] = Form.useForm<Wanted>();
  const [token, setToken] = useState<string>();
  const options = held.map(({ code, label }) => ({ value: code, label }));
  const publishing = options.filter(({ value }) => PUBLISHING_PERMISSIONS.includes(value));
  const initial: Partial<Wanted> = {
    days: 90,
    reach: remote && remotes.length > 0 ? 'remote' : 'chosen',
    remote: remotes.find(({ name }) => name === remote)?.name,
    publishing: publishing.map(({ value }) => value),
  };
  const reach = Form.useWatch((typed: Partial<Wanted>) => typed.reach, form) ?? initial.reach;
  useUnsavedEdits(true);

  if (token) {
    return (
      <Dialog title="令牌已创建" closable={false} keyboard={false} footer={<SavedButton onSaved={onClose} />}>
        <p>它只显示这一次，请现在复制，并像密码一样保管。调用接口时，把它放在 {TOKEN_HEADER} 请求头中。</p>
        <SecretText label="令牌" text={token} />
      </Dialog>
    );
  }
  const create = async ({ name, days, ...shown }: Wanted, call: Caller): Promise<void> => {
    const input = { name, days, remote: shown.remote, permissions: shown.publishing ?? shown.permissions };
    setToken((await call(createOwnToken, input)).token);
  };
  return (
    <FormDialog<Wanted>
      title="新建令牌"
      okText="创建"
      form={form}
      initialValues={initial}
      onSubmit={create}
      onClose={onClose}
    >
      <Form.Item
        name="name"
        label="名称"
        rules={[{ required: true, whitespace: true, message: '请输入名称' }]}
      >
        <Input maxLength={MAX_TOKEN_NAME} placeholder="写明用途，如：每月导出企业名单" autoFocus />
      </Form.Item>
      <Form.Item name="days" label="有效期">
        <Radio.Group options={DAYS} optionType="button" />
      </Form.Item>
      <Form.Item name="reach" label="范围">
        <Radio.Group options={REACH.filter(({ value }) => value !== 'remote' || remotes.length > 0)} />
      </Form.Item>
      {reach === 'remote' && (
        <>
          <Form.Item name="remote" label="模块" rules={[{ required: true, message: '请选择模块' }]}>
            <Select
              options={remotes.map(({ name, label }) => ({
                value: name,
                label: label === name ? name : `${label}（${name}）`,
              }))}
            />
          </Form.Item>
          <Form.Item name="publishing" label="对这个模块的权限" rules={SOME_PERMISSION}>
            <Checkbox.Group options={publishing} />
          </Form.Item>
        </>
      )}
      {reach === 'chosen' && (
        <div onKeyDownCapture={leaveOnTab}>
          <Form.Item name="permissions" label="权限" rules={SOME_PERMISSION}>
            <Select
              mode="multiple"
              placeholder="输入名称查找"
              showSearch={{ optionFilterProp: ['label', 'value'], autoClearSearchValue: false }}
              options={options}
            />
          </Form.Item>
        </div>
      )}
    </FormDialog>
  );
}
