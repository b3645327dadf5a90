import { HANDED_OUT_PASSWORD_DAYS } from '@qmc/contract';
import { titlesOf } from '@qmc/records/web';
import { useUnsavedEdits } from '@qmc/shared/host';
import { Callout, DataTable, Dialog, FormDialog } from '@qmc/ui';
import { Button, Checkbox, Form, Typography } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { account, resetPasswords } from '../../contract';
import type { HandedOut } from '../../contract';

interface Props {
  users: readonly { id: string; login: string; name: string }[];
  /** Just added, so there is nothing to withdraw. */
  isNew: boolean;
  onClose: () => void;
}

function Passwords({ rows, onClose }: { rows: HandedOut[]; onClose: () => void }): ReactNode {
  // They cannot be shown again, so the tab must not go unasked.
  useUnsavedEdits(true);
  const all = rows.map(({ login, name, password }) => [login, name, password].join('\t')).join('\n');
  return (
    <Dialog
      title="初始密码"
      width={560}
      keyboard={false}
      closable={false}
      footer={
        <>
          {rows.length > 1 && (
            <Typography.Text copyable={{ text: all }} style={{ float: 'left' }}>
              复制全部
            </Typography.Text>
          )}
          <Button type="primary" onClick={onClose}>
            我已记下
          </Button>
        </>
      }
    >
      <Callout type="warning">{`密码只显示这一次。请交给本人，在 ${HANDED_OUT_PASSWORD_DAYS} 天内登录并换成自己的密码。`}</Callout>
      <DataTable
        rowKey="login"
        rows={rows}
        columns={[
          { title: '用户名', dataIndex: 'login', ellipsis: true },
          { title: '姓名', dataIndex: 'name', ellipsis: true },
          {
            title: '密码',
            width: 210,
            cell: ({ password }) => (
              <Typography.Text copyable style={{ fontFamily: 'monospace' }}>
                {password}
              </Typography.Text>
            ),
          },
        ]}
      />
    </Dialog>
  );
}

export function ResetDialog({ users, isNew, onClose }: Props): ReactNode {
  const [handedOut, setHandedOut] = useState<HandedOut[]>();
  if (handedOut) return <Passwords rows={handedOut} onClose={onClose} />;

  const [first] = users;
  const whose = first && users.length === 1 ? `${first.name}（${first.login}）` : ` ${users.length} 个用户`;
  return (
    <FormDialog<{ removeSecondFactor?: boolean }>
      title={isNew ? '生成初始密码' : '重置密码'}
      okText={isNew ? '生成' : '重置'}

      onClose={onClose}
      onSubmit={async (options, call) =>
        setHandedOut(await call(resetPasswords, { ids: users.map(({ id }) => id), ...options }))
      }
    >
      {isNew ? (
        <p>{whose}还没有密码，生成后才能登录。也可以以后再通过“重置密码”生成。</p>
      ) : (
        <>
          <p>将为{whose}生成新的初始密码。原密码、API 令牌和绑定的账号立即失效，已登录的会被退出。</p>
          <p>{titlesOf(account, users)}</p>
          <Form.Item name="removeSecondFactor" valuePropName="checked" style={{ marginBottom: 0 }}>
            <Checkbox>同时关闭两步验证（手机丢失时，请先核实身份）</Checkbox>
          </Form.Item>
        </>
      )}
    </FormDialog>
  );
}
