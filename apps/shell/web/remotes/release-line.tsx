import { useAction, useFeedback, useTab } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { store } from '../session/store';
import { assignedRelease } from '../releases/assigned-releases';
import './release-line.css';
import type { ScreenRunner, View } from './screen-runner';

interface Line {
  text: string;
  /** Unless it `reloads` the page, an action opens the screen anew. */
  action?: { label: string; run: () => void; reloads?: boolean };
}

function lineOf(runner: ScreenRunner, { running, fault, waiting }: View): Line | undefined {
  const now = running?.release?.version ?? '';
  if (waiting) {
    return {
      text: `模块已换成 ${waiting.version} 版。为了不打断您，这个页签仍在使用 ${now} 版。`,
      action: { label: '切换版本', run: runner.retry },
    };
  }
  if (!fault || fault.dismissed) return undefined;
  const failed = fault.release?.version ?? '';
  if (failed === now) {
    const action = runner.hasFallback() ? { label: '改用上一个可用版本', run: runner.fallBack } : undefined;
    return { text: `模块的 ${now} 版有文件加载失败，再试一次也许就好。`, action };
  }
  const { kind } = fault.failure;
  const what = kind === 'newer-host' ? '要刷新页面后才能使用' : kind === 'crashed' ? '出错了' : '加载失败';
  const text = `模块的 ${failed} 版${what}，已为您改用 ${now} 版，可以照常工作。`;
  if (failed !== assignedRelease(runner.remote)?.version) return { text };
  const reload = { label: '刷新页面', run: () => location.reload(), reloads: true };
  return { text, action: kind === 'newer-host' ? reload : { label: '再试一次', run: runner.retry } };
}

const ABOUT_UNSAVED = {
  title: '这个页签有未保存的内容，仍要切换吗？',
  content: '切换会重新打开页面。建议先保存，再切换。',
  okText: '仍要切换',
  danger: true,
};

/** One line above a screen whose release is not as it should be: why, and what the user can do. */
export function ReleaseLine({ runner, view }: { runner: ScreenRunner; view: View }): ReactNode {
  const { key } = useTab();
  const { confirm } = useFeedback();
  const act = useAction(async ({ run, reloads }: NonNullable<Line['action']>) => {
    // Before a reload the browser asks.
    const unsaved = !reloads && store.getState().tagsView.unsavedViews.includes(key);
    if (!unsaved || (await confirm(ABOUT_UNSAVED))) run();
  });
  const line = lineOf(runner, view);
  if (!line) return null;
  const { text, action } = line;
  return (
    <div className="release-line" data-tone={view.waiting ? 'info' : 'warning'} role="status">
      <span title={text}>{text}</span>
      {action && <button onClick={() => act(action)}>{action.label}</button>}
      {!view.waiting && <button onClick={runner.dismiss}>知道了</button>}
    </div>
  );
}
