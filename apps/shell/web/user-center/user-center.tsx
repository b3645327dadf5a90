import { useSession } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { PasswordForm } from './password-form';
import './user-center.css';

export function UserCenter(): ReactNode {
  const { user } = useSession();
  const facts = {
    用户名: user.login,
    姓名: user.name,
    单位: user.unitName,
    角色: user.roleNames.join('、') || '无',
  };
  return (
    <div className="user-center">
      <div className="surface">
        <h2>个人信息</h2>
        <dl>
          {Object.entries(facts).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div className="surface">
        <h2>修改密码</h2>
        <PasswordForm />
      </div>
    </div>
  );
}
