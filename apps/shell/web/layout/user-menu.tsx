import { DownOutlined } from '@ant-design/icons';
import { useAction, useFeedback, useSession } from '@qmc/shared/host';
import { useConsoleState } from '@qmc/shared/store';
import { Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { USER_CENTER_PATH } from '../routing/shell-routes';
import { useOpenPage } from '../routing/use-open-page';
import { signOut } from '../session/sign-out';

export function UserMenu(): ReactNode {
  const { user } = useSession();
  const { confirm } = useFeedback();
  const open = useOpenPage();
  const unsaved = useConsoleState((state) => state.tagsView.unsavedViews.length > 0);
  const askToSignOut = useAction(async () => {
    const content = `确定注销并退出系统吗？${unsaved ? '未保存的内容将会丢失。' : ''}`;
    if (await confirm({ title: '提示', content })) await signOut();
  });
  const items = [
    { key: 'center', label: '个人中心', onClick: () => open(USER_CENTER_PATH) },
    { key: 'out', label: '退出登录', onClick: () => askToSignOut() },
  ];
  return (
    <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
      <button type="button" className="navbar-button" aria-haspopup="menu">
        <span className="avatar" aria-hidden>
          {Array.from(user.name).at(0)}
        </span>
        <span className="user-name">{user.name}</span>
        <DownOutlined aria-hidden style={{ fontSize: 10 }} />
      </button>
    </Dropdown>
  );
}
