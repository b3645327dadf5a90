import { useCall, useFeedback, useUnsavedEdits } from '@qmc/shared/host';
import { Dialog } from '@qmc/ui';
import { Button } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { replaceRecoveryCodes, turnOffSecondFactor } from '../../contract/second-factor';
import { Enrolment } from './enrolment';
import { RecoveryCodes } from './recovery-codes';
import { SHOWN_AT_FIELD, StepForm } from './step-form';

export const TASKS = {
  enrol: { title: '启用两步验证', about: '以后登录时，除了密码，还要输入手机上的动态验证码。' },
  replace: { title: '更换验证器', about: '完成后，原来的验证器和恢复码都会失效；完成之前不受影响。' },
  codes: { title: '重新生成恢复码', about: '原来的恢复码会全部失效。' },
  off: { title: '关闭两步验证', about: '关闭后，只凭密码就能登录您的账号，恢复码也会失效。' },
};

export type Task = keyof typeof TASKS;

interface Props {
  task: Task;
  needsPassword: boolean;
  onClose: () => void;
}

export function SecondFactorDialog({ task, needsPassword, onClose }: Props): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const [codes, setCodes] = useState<string[]>();
  useUnsavedEdits(true);
  const { title, about } = TASKS[task];
  const cancel = <Button onClick={onClose}>取消</Button>;

  const submit = async (password: string): Promise<void> => {
    if (task === 'codes') {
      setCodes((await call(replaceRecoveryCodes, { password }, SHOWN_AT_FIELD)).recoveryCodes);
      return;
    }
    await call(turnOffSecondFactor, { password }, SHOWN_AT_FIELD);
    success('两步验证已关闭');
    onClose();
  };
  // Only its buttons close it: a stray Escape must not take away codes that are shown once.
  return (
    <Dialog title={title} closable={false} keyboard={false} footer={null}>
      {task === 'enrol' || task === 'replace' ? (
        <Enrolment needsPassword={needsPassword} other={cancel} onDone={onClose}>
          {about}
        </Enrolment>
      ) : codes ? (
        <RecoveryCodes codes={codes} onSaved={onClose} />
      ) : (
        <StepForm
          ask={needsPassword ? 'password' : 'nothing'}
          okText="确定"
          danger={task === 'off'}
          other={cancel}
          onSubmit={submit}
        >
          <p>{about}</p>
        </StepForm>
      )}
    </Dialog>
  );
}
