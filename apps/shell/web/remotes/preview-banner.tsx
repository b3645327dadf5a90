import { useAction } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { API_PATHS } from '../../contract/paths';
import { refreshConsole } from '../session/console-data';
import { http } from '../session/store';
import { useAssignedReleases } from '../releases/assigned-releases';
import './release-line.css';

export function usePreviews(): ReturnType<typeof useAssignedReleases> {
  return useAssignedReleases().filter(({ channel }) => channel === 'preview');
}

/** Stands on every page while this browser runs a release that is not live. */
export function PreviewBanner(): ReactNode {
  const previews = usePreviews();
  const end = useAction(async () => {
    for (const { remote } of previews)
      await http({ method: 'POST', path: API_PATHS.endPreview, data: { remote } });
    await refreshConsole();
  });
  if (previews.length === 0) return null;
  const names = previews.map(({ label, version }) => `${label} ${version}`).join('、');
  const text = `正在预览 ${names}。只有这个浏览器看得到，保存的是真实数据。`;
  return (
    <div className="release-line" data-tone="preview" role="status">
      <span title={text}>{text}</span>
      <button onClick={end}>结束预览</button>
    </div>
  );
}
