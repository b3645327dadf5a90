import type { ReactNode } from 'react';
import { PasswordForm } from './password-form';
import { ProfileCard } from './profile-card';
import { RecentLogins } from './recent-logins';
import './user-center.css';

export function UserCenter(): ReactNode {
  return (
    <div className="user-center">
      <ProfileCard />
      <section className="surface" aria-label="修改密码">
        <h2>修改密码</h2>
        <PasswordForm />
      </section>
      <RecentLogins />
    </div>
  );
}
