import { DEFAULT_POLICY, isErrorBody } from '@qmc/contract';
import { useCall, useFeedback, useQuery, useSession, useUnsavedEdits } from '@qmc/shared/host';
import { ruleOf, useBusy } from '@qmc/ui';
import { Button, Checkbox, Form, Input } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import {
  changePassword,
  listOwnIdentities,
  loadConsole,
  passwordHint,
  passwordProblem,
} from '../../contract';

interface Passwords {
  oldPassword?: string;
  newPassword: string;
  repeated: string;
  keepTokens?: boolean;
}

export function PasswordForm(): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { user } = useSession();
  const { data, refetch } = useQuery(loadConsole, {});
  const { data: own } = useQuery(listOwnIdentities, {}, { quiet: true });
  const linked =
    own?.identities.flatMap(({ label, subject }) => (subject === null ? [] : `${label} ${subject}`)) ?? [];
  const [keepIdentities, setKeepIdentities] = useState(true);
  const rules = data?.site ?? DEFAULT_POLICY;
  const [form] = Form.useForm<Passwords>();
  const [busy, alone] = useBusy();
  // Kept while another tab is in front, but never stored as a draft.
  useUnsavedEdits(Form.useWatch((typed) => Object.values(typed).some(Boolean), form));

  const save = async ({ oldPassword, newPassword, keepTokens }: Passwords): Promise<void> => {
    try {
      await call(
        changePassword,
        { oldPassword, newPassword, keepTokens, keepIdentities },
        { handles: [422] },
      );
      form.resetFields();
      success('密码已修改，其他设备上的登录已退出');
    } catch (error) {
      if (!isErrorBody(error) || error.code !== 422) throw error;
      const name = error.data?.fields?.[0]?.field === 'oldPassword' ? 'oldPassword' : 'newPassword';
      form.setFields([{ name, errors: [error.msg] }]);
      // The time in which a sign-in link spares the old password may have run out.
      refetch();
    }
  };

  return (
    <Form
      form={form}
      name="password"
      layout="vertical"
      requiredMark={false}
      validateTrigger="onSubmit"
      onFinish={(typed) => alone(() => save(typed))}
    >
      <input autoComplete="username" value={user.login} readOnly hidden />
      {data?.needsOldPassword !== false && (
        <Form.Item
          name="oldPassword"
          label="当前密码"
          rules={[{ required: true, message: '请输入当前密码' }]}
        >
          <Input.Password autoComplete="current-password" />
        </Form.Item>
      )}
      <Form.Item
        name="newPassword"
        label="新密码"
        extra={passwordHint(rules)}
        rules={ruleOf((typed = '') => passwordProblem(typed as string, rules))}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
      <Form.Item
        name="repeated"
        label="再输入一次"
        rules={ruleOf((typed) =>
          typed === form.getFieldValue('newPassword') ? undefined : '两次输入的密码不一致',
        )}
      >
        <Input.Password autoComplete="new-password" />
      </Form.Item>
      <Form.Item name="keepTokens" valuePropName="checked">
        <Checkbox>保留我建的 API 令牌（不勾选则一并撤销）</Checkbox>
      </Form.Item>
      {linked.length > 0 && (
        <Form.Item extra="不是您本人的，请取消勾选">
          <Checkbox checked={keepIdentities} onChange={({ target }) => setKeepIdentities(target.checked)}>
            保留绑定的账号：{linked.join('、')}
          </Checkbox>
        </Form.Item>
      )}
      <Button type="primary" htmlType="submit" loading={busy}>
        修改密码
      </Button>
    </Form>
  );
}
