import type { PasswordRules } from '@qmc/contract';
import type { ReactNode } from 'react';
import type { SignedIn } from '../../contract';
import { passwordHint, passwordProblem } from '../../contract/password-rules';
import { API_PATHS } from '../../contract/paths';
import { CallFailed, post } from './post';
import { useSubmit } from './use-submit';

interface Props {
  login: string;
  signedIn: SignedIn;
  rules: PasswordRules;
  onChanged: () => void;
}

export function NewPasswordForm({
  login,
  signedIn: { token, passwordAged },
  rules,
  onChanged,
}: Props): ReactNode {
  const { busy, problem, onSubmit } = useSubmit({
    check(text) {
      const weak = passwordProblem(text('newPassword'), rules);
      if (weak) return ['newPassword', weak];
      return text('repeated') === text('newPassword') ? undefined : ['repeated', '两次输入的密码不一致'];
    },
    async send(text) {
      await post(API_PATHS.changePassword, { newPassword: text('newPassword') }, token);
      onChanged();
    },
    failed(error) {
      // The initial password was replaced meanwhile, so the way in starts over.
      if (error instanceof CallFailed && error.body?.code === 401) location.reload();
      return 'newPassword';
    },
  });

  return (
    <form method="post" onSubmit={onSubmit} aria-label="设置新密码">
      <h2>{passwordAged ? '密码已到期' : '首次登录'}，请设置新密码</h2>
      {/* Tells a password manager whose password this is. */}
      <input autoComplete="username" value={login} readOnly hidden />
      <label htmlFor="new">新密码</label>
      <input
        id="new"
        name="newPassword"
        type="password"
        autoComplete="new-password"
        aria-describedby="rules"
        autoFocus
      />
      <p id="rules" className="hint">
        {passwordHint(rules)}
      </p>
      <label htmlFor="repeated">再输入一次</label>
      <input id="repeated" name="repeated" type="password" autoComplete="new-password" />
      <p role="alert">{problem}</p>
      <button type="submit" aria-disabled={busy}>
        保存并进入
      </button>
    </form>
  );
}
