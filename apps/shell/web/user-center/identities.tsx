import { formatMinute } from '@qmc/contract';
import { readCookie, removeCookie } from '@qmc/shared/cookies';
import { useCall, useQuery } from '@qmc/shared/host';
import { Callout, DataTable, Dialog, Muted, RowActions, useDialog, useWrite } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { beginLink, listOwnIdentities, SSO_REFUSAL_COOKIE, unlinkOwnIdentity } from '../../contract';
import type { Identity } from '../../contract';
import { SHOWN_AT_FIELD, StepForm } from './step-form';

function LinkDialog({
  identity: { provider, label },
  needsPassword,
  onClose,
}: {
  identity: Identity;
  needsPassword: boolean;
  onClose: () => void;
}): ReactNode {
  const call = useCall();
  const go = async (password: string): Promise<void> => {
    location.assign((await call(beginLink, { provider, password }, SHOWN_AT_FIELD)).address);
  };
  return (
    <Dialog title={`绑定${label}`} width={440} footer={null} onCancel={onClose}>
      <StepForm
        ask={needsPassword ? 'password' : 'nothing'}
        okText={`前往${label}`}
        onSubmit={go}
        other={<Button onClick={onClose}>取消</Button>}
      >
        <p>请在接下来的页面上用您自己的{label}账号登录，之后会回到这里。</p>
      </StepForm>
    </Dialog>
  );
}

export function Identities(): ReactNode {
  const query = useQuery(listOwnIdentities, {}, { quiet: true });
  const { write } = useWrite();
  const linking = useDialog(LinkDialog);
  const [refusal] = useState(() => readCookie(SSO_REFUSAL_COOKIE));
  useEffect(() => removeCookie(SSO_REFUSAL_COOKIE), []);

  const unlink = ({ provider, label }: Identity): void => {
    const ask = {
      title: `解除绑定${label}？`,
      content: '之后不能再用它登录或接收消息。请确认您还有别的方式登录。',
      okText: '解除绑定',
      danger: true,
    };
    write(unlinkOwnIdentity, { provider }, { ask, done: '已解除绑定' });
  };
  const columns: Column<Identity>[] = [
    { title: '登录方式', dataIndex: 'label', width: 160 },
    { title: '绑定的账号', cell: ({ subject }) => subject ?? <Muted>未绑定</Muted> },
    {
      title: '绑定时间',
      cell: ({ linkedAt, linkedBy }) => linkedAt && `${formatMinute(linkedAt)}，由 ${String(linkedBy)} 绑定`,
    },
    {
      title: '操作',
      width: 110,
      cell: (identity) => (
        <RowActions
          of={identity.label}
          actions={[
            identity.subject === null
              ? {
                  label: '绑定',
                  run: () => linking.open({ identity, needsPassword: query.data?.needsPassword ?? true }),
                }
              : { label: '解除绑定', danger: true, run: () => unlink(identity) },
          ]}
        />
      ),
    },
  ];
  return (
    <section className="surface" aria-label="账号绑定">
      {linking.element}
      <div className="card-heading">
        <p>绑定后可以不输密码登录，两步验证仍然有效。绑定企业微信或钉钉后，通知也会发到那里。</p>
      </div>
      <Callout type="error">{refusal}</Callout>
      <DataTable
        query={query}
        what="登录方式"
        empty="本系统还没有接入企业微信、钉钉或统一身份认证，需要时请联系管理员"
        rowKey="provider"
        columns={columns}
        rows={query.data?.identities}
      />
    </section>
  );
}
