import { formatInstant } from '@qmc/contract';
import { FileDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { MAX_BACKUP_UPLOAD, uploadBackup } from '../../contract';

const LIMIT = `${MAX_BACKUP_UPLOAD / 2 ** 30} GB`;
export function UploadBackupDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <FileDialog
      title="上传备份"
      operation={uploadBackup}
      fieldsOf={() => ({ format: 'tar' })}
      hint={`本系统生成的 .tar 文件，不超过 ${LIMIT}。上传只是保存和校验，不会改动现有数据`}
      problemOf={({ name, size }) =>
        size > MAX_BACKUP_UPLOAD ? `“${name}”超过 ${LIMIT}，请把它直接复制到服务器上` : undefined
      }
      onSent={({ takenAt, createdAt }) => {
        onClose();
        return `已上传 ${formatInstant(takenAt ?? createdAt)} 的备份，校验通过`;
      }}
      onClose={onClose}
    />
  );
}
