import { isErrorBody } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { useBusy } from '@qmc/ui';
import { Button, Flex, Form, Input } from 'antd';
import type { InputProps } from 'antd';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import './secrets.css';

/** For a call whose refusal the step shows at its field. */
export const SHOWN_AT_FIELD = { handles: [409, 422, 429] };

interface Props {
  /** Nothing is asked of someone who has just come by a sign-in link. */
  ask: 'password' | 'code' | 'nothing';
  okText: string;
  danger?: boolean;
  onSubmit: (typed: string) => Promise<void>;
  /** The way out, beside the main button. */
  other: ReactNode;
  children: ReactNode;
}

/** One question about the second factor. The server judges the answer. */
export function StepForm({ ask, okText, danger, onSubmit, other, children }: Props): ReactNode {
  const id = useId();
  const { login } = useSession().user;
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const [busy, alone] = useBusy();
  const submit = async (): Promise<void> => {
    setProblem(undefined);
    await onSubmit(typed).catch((error: unknown) => {
      if (!isErrorBody(error) || !SHOWN_AT_FIELD.handles.includes(error.code)) throw error;
      setProblem(error.msg);
    });
  };
  const input: InputProps = {
    id,
    value: typed,
    autoFocus: true,
    'aria-invalid': problem !== undefined,
    onChange: ({ target }) => setTyped(target.value),
  };
  return (
    <Form layout="vertical" onFinish={() => alone(submit)}>
      {children}
      <input autoComplete="username" value={login} readOnly hidden />
      {(ask !== 'nothing' || problem) && (
        <Form.Item
          label={ask === 'code' ? '动态验证码' : '当前密码'}
          htmlFor={id}
          validateStatus={problem ? 'error' : undefined}
          help={problem && <span role="alert">{problem}</span>}
        >
          {ask === 'code' ? (
            <Input
              {...input}
              inputMode="numeric"
              autoComplete="one-time-code"
              placeholder="验证器显示的 6 位数字"
            />
          ) : (
            <Input.Password {...input} autoComplete="current-password" />
          )}
        </Form.Item>
      )}
      <Flex gap={8} justify="end">
        {other}
        <Button type="primary" htmlType="submit" danger={danger} loading={busy}>
          {okText}
        </Button>
      </Flex>
    </Form>
  );
}
