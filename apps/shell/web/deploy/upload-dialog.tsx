import { MAX_ARCHIVE_BYTES } from '@qmc/federation/runtime';
import { FileDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { publishRelease } from '../../contract/release-operations';

const MAX_MB = MAX_ARCHIVE_BYTES / 2 ** 20;
interface Props {
  onPublished: (remote: string) => void;
  onClose: () => void;
}

export function UploadDialog({ onPublished, onClose }: Props): ReactNode {
  return (
    <FileDialog
      title="上传发布包"
      operation={publishRelease}
      hint={`由 qmc release pack 生成，最大 ${MAX_MB} MB。上传不会改变用户正在使用的版本。`}
      problemOf={({ name, size }) =>
        size > MAX_ARCHIVE_BYTES ? `“${name}”没有上传：超过 ${MAX_MB} MB 的上限` : undefined
      }
      onSent={({ remote, version, created, restored }) => {
        onClose();
        onPublished(remote);
        if (created) return `已上传 ${remote} ${version}，尚未上线`;
        return `${remote} ${version} 以前上传过，${restored ? '已恢复它缺失的文件' : '文件完好'}`;
      }}
      onClose={onClose}
    />
  );
}
