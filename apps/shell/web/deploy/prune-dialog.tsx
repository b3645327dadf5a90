import { formatSize } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import type { Caller } from '@qmc/shared/host';
import { Callout, FormDialog, LoadFailed, Muted } from '@qmc/ui';
import type { ReactNode } from 'react';
import { pruneReleases } from '../../contract/release-operations';

function amountOf(releases: readonly { bytes: number }[]): string {
  return `${releases.length} 个版本，共 ${formatSize(releases.reduce((total, { bytes }) => total + bytes, 0))}`;
}

export function PruneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data, error, refetch } = useQuery(pruneReleases, { dryRun: true }, { quiet: true });
  const submit = async (_values: object, call: Caller): Promise<string> => {
    return `已清理 ${amountOf(await call(pruneReleases, {}))}`;
  };
  return (
    <FormDialog
      title="清理旧版本"
      okText="确认清理"
      danger
      disabled={!data?.length}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        删除一周内没人用过的版本的文件；线上、灰度、预览中、程序自带和上一个正常的版本都会保留。历史不变，重新上传同一个发布包即可恢复。
      </p>
      {error && <LoadFailed what="可清理的版本" cause={error.msg} onRetry={refetch} />}
      {!data?.length && !error && <Callout type="info">{data ? '没有可清理的版本' : '正在查找…'}</Callout>}
      {data && data.length > 0 && (
        <>
          <strong>将清理 {amountOf(data)}：</strong>
          <ul>
            {data.map(({ remote, version, bytes }) => (
              <li key={`${remote} ${version}`}>
                {remote} {version} <Muted>{formatSize(bytes)}</Muted>
              </li>
            ))}
          </ul>
        </>
      )}
    </FormDialog>
  );
}
