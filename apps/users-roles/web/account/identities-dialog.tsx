import type { RecordOf } from '@qmc/records/contract';
import { useQuery } from '@qmc/shared/host';
import type { Identity } from '@qmc/shell/contract';
import { DataTable, Dialog, FormDialog, Muted, RowActions, useDialog, useWrite } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import type { account } from '../../contract';
import { selectIdentities, setIdentity } from '../../contract';

interface Props {
  user: RecordOf<typeof account>;
  onClose: () => void;
}

const WHERE = {
  oidc: '认证服务给这个人的 sub。本人试着登录一次，登录页和登录日志里都会显示',
  wecom: '企业微信管理后台 › 通讯录 › 成员详情中的“账号”',
  dingtalk: '钉钉管理后台 › 通讯录 › 成员详情中的“员工 UserID”',
};

function SubjectDialog({
  user,
  identity: { provider, label },
  onClose,
}: Props & { identity: Identity }): ReactNode {
  return (
    <FormDialog<{ subject: string }>
      title={`为${user.name}绑定${label}`}
      okText="绑定"
      intro="这个账号的主人将能登录该用户，请核对后再绑定。"
      onClose={onClose}
      onSubmit={async ({ subject }, call) => {
        await call(setIdentity, { id: user.id, provider, subject });
        return '已绑定';
      }}
    >
      <Form.Item
        name="subject"
        label="账号 ID"
        extra={WHERE[provider]}
        rules={[{ required: true, message: '请填写账号 ID' }]}
      >
        <Input autoFocus />
      </Form.Item>
    </FormDialog>
  );
}

export function IdentitiesDialog({ user, onClose }: Props): ReactNode {
  const query = useQuery(selectIdentities, { id: user.id }, { quiet: true });
  const { write } = useWrite();
  const linking = useDialog(SubjectDialog);
  const unlink = ({ provider, label }: Identity): void => {
    const ask = {
      title: `解除${user.name}绑定的${label}？`,
      content: '之后不能再用它登录或接收消息。',
      okText: '解除绑定',
      danger: true,
    };
    write(setIdentity, { id: user.id, provider, subject: null }, { ask, done: '已解除绑定' });
  };
  const columns: Column<Identity>[] = [
    { title: '登录方式', dataIndex: 'label', width: 130 },
    { title: '绑定的账号', cell: ({ subject }) => subject ?? <Muted>未绑定</Muted> },
    {
      title: '操作',
      width: 100,
      cell: (identity) => (
        <RowActions
          of={identity.label}
          actions={[
            identity.subject === null
              ? { label: '绑定', run: () => linking.open({ user, identity }) }
              : { label: '解除绑定', danger: true, run: () => unlink(identity) },
          ]}
        />
      ),
    },
  ];
  return (
    <Dialog title={`${user.name}（${user.login}）绑定的账号`} width={600} onCancel={onClose}>
      {linking.element}
      <DataTable
        query={query}
        what="登录方式"
        empty="本系统还没有接入企业微信、钉钉或统一身份认证"
        size="small"
        rowKey="provider"
        columns={columns}
        rows={query.data}
      />
    </Dialog>
  );
}
