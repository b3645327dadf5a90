import { useAction, useQuery } from '@qmc/shared/host';
import { useConsoleState } from '@qmc/shared/store';
import { Waiting } from '@qmc/ui';
import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { loadConsole } from '../../contract';
import { refreshConsole } from '../session/console-data';
import { useSignOut } from '../session/use-sign-out';
import { Enrolment } from './enrolment';

export function RequiredEnrolment({ onDone }: { onDone: () => void }): ReactNode {
  const signOut = useSignOut();
  // An administrator may lift the requirement while this is open.
  const mustEnrol = useConsoleState((state) => state.user.mustEnrol);
  const { data, error } = useQuery(loadConsole, {}, { quiet: true });
  const finish = useAction(async () => {
    await refreshConsole();
    onDone();
  });
  const other = <Button onClick={mustEnrol ? signOut : finish}>{mustEnrol ? '退出登录' : '关闭'}</Button>;
  return (
    <Modal open centered title="请先设置两步验证" closable={false} keyboard={false} footer={null}>
      {(data ?? error) ? (
        <Enrolment needsPassword={data?.needsOldPassword ?? true} other={other} onDone={finish}>
          您的角色要求两步验证，设置后才能继续使用。以后登录时，除了密码，还要输入手机上的动态验证码。
        </Enrolment>
      ) : (
        <Waiting />
      )}
    </Modal>
  );
}
