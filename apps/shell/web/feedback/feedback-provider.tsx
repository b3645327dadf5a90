import { FeedbackContext } from '@qmc/shared/host-provider';
import type { Feedback } from '@qmc/shared/host-provider';
import { App, Button } from 'antd';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useCallNotices } from './use-call-notices';

const SECONDS = { plain: 3, withAction: 8, failure: 5 };
// Good news may hold a long name, and must not cover the menus.
const ONE_LINE = {
  maxWidth: 'min(480px, 60vw)',
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
} as const;

export function FeedbackProvider({ children }: { children: ReactNode }): ReactNode {
  const { message, modal } = App.useApp();
  useCallNotices();

  const feedback = useMemo<Feedback>(
    () => ({
      success(text, action) {
        const follow = (): void => {
          hide();
          action?.run();
        };
        const hide = message.success({
          duration: action ? SECONDS.withAction : SECONDS.plain,
          content: (
            <span style={{ display: 'flex', alignItems: 'center' }}>
              <span style={ONE_LINE}>{text}</span>
              {action && (
                <Button type="link" onClick={follow}>
                  {action.label}
                </Button>
              )}
            </span>
          ),
        });
      },
      failure: (text) => void message.error({ key: text, duration: SECONDS.failure, content: text }),
      confirm: async ({ danger, okText = '确定', cancelText = '取消', ...question }) =>
        modal.confirm({
          ...question,
          okText,
          cancelText,
          okButtonProps: { danger },
          // A stray Enter must not destroy anything.
          focusable: { autoFocusButton: danger ? 'cancel' : 'ok' },
        }),
    }),
    [message, modal],
  );
  return <FeedbackContext value={feedback}>{children}</FeedbackContext>;
}
