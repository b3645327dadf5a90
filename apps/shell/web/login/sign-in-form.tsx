import { useRef } from 'react';
import type { ReactNode } from 'react';
import type { SignedIn } from '../../contract';
import { API_PATHS } from '../../contract/paths';
import { CallFailed, post, reasonOf } from './post';
import { useCaptcha } from './use-captcha';
import { useSubmit } from './use-submit';

const FIELDS = { longinName: '用户名', passWord: '密码', code: '验证码' };

interface Props {
  /** Known already, after an expiry or when the user comes back from the second step. */
  login: string;
  reason?: string;
  allowRemember: boolean;
  onSignedIn: (who: SignedIn, login: string) => void;
  onSecondStep: (login: string) => void;
}

export function SignInForm({ login, reason, allowRemember, onSignedIn, onSecondStep }: Props): ReactNode {
  const captcha = useCaptcha();
  const code = useRef<HTMLInputElement>(null);
  const { busy, problem, onSubmit } = useSubmit({
    check(text) {
      const empty = Object.entries(FIELDS).find(([name]) => text(name).trim() === '');
      return empty && [empty[0], `请输入${empty[1]}`];
    },
    async send(text) {
      const form = new URLSearchParams(Object.keys(FIELDS).map((name) => [name, text(name)]));
      if (text('rememberMe')) form.set('rememberMe', 'true');
      try {
        const { data } = (await (await post(API_PATHS.signIn, form)).json()) as { data: SignedIn };
        onSignedIn(data, text('longinName'));
      } catch (error) {
        if (reasonOf(error) !== 'second-factor-required') throw error;
        onSecondStep(text('longinName'));
      }
    },
    failed(error) {
      // Every attempt uses the captcha up.
      captcha.renew();
      if (code.current) code.current.value = '';
      return (error instanceof CallFailed ? error.body?.data?.fields?.[0]?.field : undefined) ?? 'passWord';
    },
  });

  return (
    <form method="post" onSubmit={onSubmit} aria-label="登录">
      <label htmlFor="login">{FIELDS.longinName}</label>
      <input
        id="login"
        name="longinName"
        defaultValue={login}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        autoFocus={!login}
      />
      <label htmlFor="password">{FIELDS.passWord}</label>
      <input
        id="password"
        name="passWord"
        type="password"
        autoComplete="current-password"
        autoFocus={Boolean(login)}
      />
      <label htmlFor="code">{FIELDS.code}</label>
      <div className="captcha">
        <input
          id="code"
          name="code"
          ref={code}
          autoComplete="off"
          spellCheck={false}
          placeholder="看不清可点图片更换"
        />
        <button type="button" onClick={captcha.renew} title="看不清？换一张" aria-label="换一张">
          {captcha.image ? <img src={captcha.image} alt="" /> : captcha.problem && '点击重试'}
        </button>
      </div>
      {allowRemember && (
        <label className="remember">
          <input name="rememberMe" type="checkbox" />
          记住我（1 天内免登录）
        </label>
      )}
      <p role="alert">{captcha.problem ?? problem ?? reason}</p>
      <button type="submit" aria-disabled={busy}>
        {busy ? '登录中…' : '登录'}
      </button>
      <p className="hint">忘记密码或账号被锁定，请联系系统管理员。</p>
    </form>
  );
}
