import { useState } from 'react';
import type { ReactNode } from 'react';
import type { SignedIn } from '../../contract';
import { API_PATHS } from '../../contract/paths';
import { messageOf, post, reasonOf } from './post';
import { useSubmit } from './use-submit';

const WAYS = {
  app: {
    label: '动态验证码',
    hint: '手机验证器上的 6 位数字',
    inputMode: 'numeric',
    other: '手机不在身边？改用恢复码',
  },
  recovery: {
    label: '恢复码',
    hint: '启用时保存的恢复码，每个只能用一次',
    inputMode: 'text',
    other: '改用动态验证码',
  },
} as const;

interface Props {
  onSignedIn: (who: SignedIn) => void;
  onBack: (reason?: string) => void;
}

export function SecondStepForm({ onSignedIn, onBack }: Props): ReactNode {
  const [way, setWay] = useState<keyof typeof WAYS>('app');
  const { label, hint, inputMode, other } = WAYS[way];
  const { busy, problem, onSubmit } = useSubmit({
    check: (text) => (text('code').trim() ? undefined : ['code', `请输入${label}`]),
    async send(text) {
      const response = await post(API_PATHS.secondStep, { code: text('code') });
      onSignedIn(((await response.json()) as { data: SignedIn }).data);
    },
    failed(error) {
      if (reasonOf(error) === 'sign-in-again') onBack(messageOf(error));
      return 'code';
    },
  });

  return (
    <form method="post" onSubmit={onSubmit} aria-label="两步验证">
      <h2>两步验证</h2>
      <label htmlFor="code">{label}</label>
      <input
        key={way}
        id="code"
        name="code"
        inputMode={inputMode}
        autoComplete="one-time-code"
        spellCheck={false}
        placeholder={hint}
        autoFocus
      />
      <p role="alert">{problem}</p>
      <button type="submit" aria-disabled={busy}>
        {busy ? '验证中…' : '验证'}
      </button>
      <div className="other-ways">
        <button type="button" onClick={() => setWay(way === 'app' ? 'recovery' : 'app')}>
          {other}
        </button>
        <button type="button" onClick={() => onBack()}>
          返回
        </button>
      </div>
    </form>
  );
}
