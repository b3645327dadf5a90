import { useTab } from '@qmc/shared/host';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { DASHBOARD_PATH } from '../../contract/paths';
import { Problem } from './problem';

function BackHome(): ReactNode {
  const { open } = useTab();
  return (
    <Button type="primary" onClick={() => open(DASHBOARD_PATH)}>
      返回首页
    </Button>
  );
}

export function NotFound(): ReactNode {
  return (
    <Problem icon="404" title="页面不存在" text="地址可能输错了，或者这个页面已从菜单中移除。">
      <BackHome />
    </Problem>
  );
}

export function Forbidden(): ReactNode {
  return (
    <Problem
      icon="401"
      title="您没有访问这个页面的权限"
      text="如果工作需要，请联系系统管理员为您的角色开通。"
    >
      <BackHome />
    </Problem>
  );
}
