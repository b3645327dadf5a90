import { formatSize } from '@qmc/contract';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import { FormDialog, LoadFailed, Muted, SHOWN_IN_DIALOG } from '@qmc/ui';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { pruneReleases } from '../../contract/release-operations';

function amountOf(releases: readonly { bytes: number }[]): string {
  return `${releases.length} 个版本，共 ${formatSize(releases.reduce((total, { bytes }) => total + bytes, 0))}`;
}

export function PruneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { data, error, refetch } = useQuery(pruneReleases, { dryRun: true }, { quiet: true });
  const submit = async (): Promise<void> => {
    success(`已清理 ${amountOf(await call(pruneReleases, {}, SHOWN_IN_DIALOG))}`);
    onClose();
  };
  return (
    <FormDialog
      title="清理旧版本"
      okText="确认清理"
      danger
      width={560}
      disabled={!data?.length}
      onSubmit={submit}
      onCancel={onClose}
    >
      <p>
        删除一周内没人用过的版本的文件；线上、灰度、预览中、程序自带和上一个正常的版本都会保留。历史不变，重新上传同一个发布包即可恢复。
      </p>
      {error && <LoadFailed what="可清理的版本" cause={error.msg} onRetry={refetch} />}
      {!data && !error && <Alert type="info" showIcon title="正在查找…" />}
      {data?.length === 0 && <Alert type="info" showIcon title="没有可清理的版本" />}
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
