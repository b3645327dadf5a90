import type { HttpRequest, Notice } from '@qmc/shared/http';
import { App } from 'antd';
import type { ModalFuncProps } from 'antd';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { FORBIDDEN_PATH } from '../../contract/pages';
import { tryRefreshConsole } from '../session/console-data';
import { signInAgain } from '../session/sign-out';
import { nextSignIn, onNotice, store } from '../session/store';

/** Whatever would ask before the page is left counts, such as an editor that has yet to save itself. */
function isAtWork(): boolean {
  const mayLeave = dispatchEvent(new Event('beforeunload', { cancelable: true }));
  return !mayLeave || document.querySelector('main [role=dialog] form') !== null;
}

const NOTIFICATION_SECONDS = 5;

/** Shows each failed call as the error catalogue has it. Calls that fail alike are told once. */
export function useCallNotices(): void {
  const { modal, notification } = App.useApp();
  const navigate = useNavigate();
  const openDialogs = useRef(new Set<Notice['kind']>());

  async function oneDialog(kind: Notice['kind'], show: () => Promise<unknown>): Promise<void> {
    if (openDialogs.current.has(kind)) return;
    openDialogs.current.add(kind);
    await show().finally(() => openDialogs.current.delete(kind));
  }

  /** A sign-in makes the question moot, and a yes to it would throw that sign-in away. */
  async function askUntilSignedIn(question: ModalFuncProps): Promise<boolean> {
    const dialog = modal.confirm(question);
    const answer = await Promise.race([dialog.then(Boolean, () => false), nextSignIn().then(() => false)]);
    dialog.destroy();
    return answer;
  }

  async function askToSignIn(cause?: string): Promise<void> {
    const advice = isAtWork() ? '重新登录不会离开当前页面，未保存的内容都还在。' : '';
    const agreed = await askUntilSignedIn({
      title: '确定登出',
      content: cause ?? `登录已过期，您可以留在当前页面，或者重新登录。${advice}`,
      okText: cause ? '退出' : '重新登录',
      cancelText: '取消',
      // This can open under a typist's hands, and a stray key must not take the page away.
      focusable: { autoFocusButton: isAtWork() ? 'cancel' : 'ok' },
    });
    if (!agreed) return;
    if (cause || !isAtWork()) {
      signInAgain(cause ? 'disabled' : 'expired');
      return;
    }
    const { signInHere } = await import('./sign-in-here');
    const content = await signInHere();
    await askUntilSignedIn({
      title: '重新登录',
      content,
      icon: null,
      footer: null,
      closable: true,
      focusable: { autoFocusButton: null },
      // The question before it hands the focus back to the page as it closes.
      afterOpenChange: () => document.getElementById('password')?.focus(),
    });
  }

  const show = useEffectEvent((notice: Notice, request: HttpRequest) => {
    if (notice.kind === 'expired') {
      void oneDialog('expired', () => askToSignIn(notice.cause));
    } else if (notice.kind === 'enrol') {
      void tryRefreshConsole();
    } else if (notice.kind === 'forbidden') {
      void tryRefreshConsole();
      const alert = { title: '页面权限', content: `访问未授权：${notice.message}`, okText: '我知道了' };
      // A refused read means that the page itself is closed to the user, but a form is never taken away.
      const { unsavedViews } = store.getState().tagsView;
      const isEditing = unsavedViews.some(
        (key) => new URL(key, location.href).pathname === location.pathname,
      );
      if (!request.reads || isEditing) void oneDialog('forbidden', async () => modal.warning(alert));
      else if (request.page === location.pathname) void navigate(FORBIDDEN_PATH);
    } else {
      const { kind, title, message } = notice;
      notification[kind]({
        key: message,
        title: title ?? message,
        description: title && message,
        duration: NOTIFICATION_SECONDS,
      });
    }
  });
  useLayoutEffect(() => {
    onNotice((notice, request) => show(notice, request));
    return () => onNotice(undefined);
  }, []);
}
