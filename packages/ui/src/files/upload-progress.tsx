import { formatSize } from '@qmc/contract';
import { Progress } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Muted } from '../page/muted';

// The first bytes only fill buffers, and say nothing of the line's speed.
const TELLING_SECONDS = 3;

function timeLeft(seconds: number, progress: number): string {
  if (seconds < TELLING_SECONDS || progress === 0) return '';
  const left = (seconds * (1 - progress)) / progress;
  return `，还要约 ${left < 60 ? `${Math.ceil(left)} 秒` : `${Math.round(left / 60)} 分钟`}`;
}

export function UploadProgress({ file, progress }: { file: File; progress: number }): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    // Timers run late in a window that is in the background.
    const began = performance.now();
    const timer = setInterval(() => setSeconds((performance.now() - began) / 1000), 1000);
    return () => clearInterval(timer);
  }, []);
  const sent = `已上传 ${formatSize(file.size * progress)}，共 ${formatSize(file.size)}`;
  return (
    <div style={{ padding: '16px 0', overflowWrap: 'anywhere' }}>
      {file.name}
      <Progress aria-label="上传进度" percent={Math.floor(progress * 99)} />
      <div>{progress === 1 ? '正在保存…' : sent + timeLeft(seconds, progress)}</div>
      <Muted>可以切换到别的页签继续工作，但不要关闭或刷新浏览器。</Muted>
    </div>
  );
}
