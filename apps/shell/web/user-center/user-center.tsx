import { useParameter } from '@qmc/ui';
import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { ApiTokens } from './api-tokens';
import { Identities } from './identities';
import { MessageSettings } from './message-settings';
import { OwnSessions } from './own-sessions';
import { PasswordForm } from './password-form';
import { ProfileCard } from './profile-card';
import { RecentLogins } from './recent-logins';
import { SecondFactor } from './second-factor';
import './user-center.css';

const profile = (
  <div className="user-center">
    <ProfileCard />
    <section className="surface" aria-label="修改密码">
      <h2>修改密码</h2>
      <PasswordForm />
    </section>
    <RecentLogins />
  </div>
);

const PARTS = [
  { key: 'profile', label: '账号资料', children: profile },
  { key: 'messages', label: '消息推送', children: <MessageSettings />, destroyOnHidden: true },
  { key: 'identities', label: '账号绑定', children: <Identities />, destroyOnHidden: true },
  { key: 'second-factor', label: '两步验证', children: <SecondFactor />, destroyOnHidden: true },
  { key: 'sessions', label: '登录设备', children: <OwnSessions />, destroyOnHidden: true },
  { key: 'tokens', label: 'API 令牌', children: <ApiTokens />, destroyOnHidden: true },
];

export function UserCenter(): ReactNode {
  const [wanted, setPart] = useParameter('tab');
  const part = PARTS.find(({ key }) => key === wanted)?.key ?? 'profile';
  return (
    <Tabs
      classNames={{ header: 'user-center-parts' }}
      items={PARTS}
      activeKey={part}
      onChange={(key) => setPart(key === 'profile' ? undefined : key)}
    />
  );
}
