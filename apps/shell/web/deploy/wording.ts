import type { ReleaseEvent, ReleaseSummary } from '../../contract/releases';

export function authorOf({ bundled, publishedBy }: ReleaseSummary): string {
  return bundled ? '程序自带' : publishedBy;
}

export function standingOf(release: ReleaseSummary): string {
  if (release.live) return '线上';
  if (release.canary) return '灰度中';
  if (release.pruned) return '已清理';
  if (release.lastGood) return '上一个正常版本';
  if (release.rolledBack) return '曾被回滚';
  return release.wasLive ? '曾上线' : '未上线';
}

export function isAutomatic({ kind }: ReleaseEvent): boolean {
  return kind.startsWith('auto-');
}

export function versionsOf({ previous, version }: ReleaseEvent): string {
  return previous && previous !== version ? `${previous} → ${version}` : version;
}

/** A newer server may send a key that this page does not know. */
export function labelIn(labels: Record<string, string>, key: string): string {
  return labels[key] ?? key;
}
