import { FullscreenExitOutlined, FullscreenOutlined } from '@ant-design/icons';
import { App } from 'antd';
import { useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';

function subscribe(changed: () => void): () => void {
  document.addEventListener('fullscreenchange', changed);
  return () => document.removeEventListener('fullscreenchange', changed);
}

export function FullScreen(): ReactNode {
  const { message } = App.useApp();
  const isFull = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  const warn = (): void => void message.warning('您的浏览器不支持全屏');
  const toggle = (): void => {
    if (!document.fullscreenEnabled) warn();
    else (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(warn);
  };
  const name = isFull ? '退出全屏' : '全屏';
  return (
    <button type="button" className="navbar-button" title={name} aria-label={name} onClick={toggle}>
      {isFull ? <FullscreenExitOutlined aria-hidden /> : <FullscreenOutlined aria-hidden />}
    </button>
  );
}
