import { formatMinute } from '@qmc/contract';
import type { RecordOf } from '@qmc/records/contract';
import { RecordListPage } from '@qmc/records/web';
import { useAction, useCall, useFeedback, useSession, useTab } from '@qmc/shared/host';
import { Muted, onDemand, useDialog } from '@qmc/ui';
import { Tag } from 'antd';
import type { ReactNode } from 'react';
import {
  accountApi,
  RESET_PASSWORD,
  RIGHTS_PATH,
  selectAssignableRoles,
  selectAssignableUnits,
  unlockAccounts,
  USER_PARAMETER,
  VIEW_PERMISSIONS,
} from '../../contract';
import type { account, SignInState } from '../../contract';

type User = RecordOf<typeof account> & { signIn?: SignInState };

const api = { ...accountApi, sources: { unitId: selectAssignableUnits, roleIds: selectAssignableRoles } };

const ResetDialog = onDemand(() => import('./reset-dialog'), 'ResetDialog');

const IdentitiesDialog = onDemand(() => import('./identities-dialog'), 'IdentitiesDialog');

function SignIn({ signIn }: User): ReactNode {
  if (!signIn) return null;
  const { lastAt, locked, password, secondFactor } = signIn;
  if (locked) return <Tag color="error">已锁定</Tag>;
  return (
    <>
      {lastAt ? formatMinute(lastAt) : <Muted>{password === 'none' ? '未设置密码' : '从未登录'}</Muted>}{' '}
      {secondFactor && <Tag>两步验证</Tag>}
    </>
  );
}

export default function AccountList(): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { can, user: me } = useSession();
  const { open } = useTab();
  const resetting = useDialog(ResetDialog);
  const linking = useDialog(IdentitiesDialog);
  const mayLetIn = ({ id, allowed }: User): boolean =>
    can(RESET_PASSWORD) && id !== me.id && (allowed.update || !can('account:update'));
  const unlock = useAction(async (users: User[], done: () => void) => {
    const { count } = await call(unlockAccounts, { ids: users.map(({ id }) => id) });
    success(`已解除 ${count} 个用户的登录锁定`);
    done();
  });

  return (
    <>
      {resetting.element}
      {linking.element}
      <RecordListPage
        api={api}
        searchHint="用户名、姓名或邮箱"
        filters={['unitId', 'roleIds', 'status']}
        presetBy="unitId"
        columns={['login', 'name', 'unitId', 'roleIds', 'status']}
        moreColumns={[{ title: '最近登录', render: (user: User) => <SignIn {...user} /> }]}
        form={[
          { title: '账号', fields: ['login', 'name', 'unitId', 'roleIds'] },
          { title: '联系方式', fields: ['mobile', 'landline', 'email', 'remark'] },
        ]}
        onAdded={(user) => can(RESET_PASSWORD) && resetting.open({ users: [user], isNew: true })}
        actions={(users: User[], done) => [
          users.every(mayLetIn) && {
            label: '重置密码',
            run: () => resetting.open({ users, isNew: false }),
          },
          ...(users.length === 1
            ? users.filter(mayLetIn).map((user) => ({ label: '账号绑定', run: () => linking.open({ user }) }))
            : []),
          users.some(({ signIn }) => signIn?.locked) &&
            users.every(({ allowed }) => allowed.update) && {
              label: '解除锁定',
              run: () => unlock(users, done),
            },
          can(VIEW_PERMISSIONS) &&
            users.length === 1 && {
              label: '查看权限',
              run: () => open(`${RIGHTS_PATH}?${USER_PARAMETER}=${String(users[0]?.id)}`),
            },
        ]}
      />
    </>
  );
}
