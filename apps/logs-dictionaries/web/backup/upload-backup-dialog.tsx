import { formatInstant, isErrorBody, NO_ANSWER } from '@qmc/contract';
import { useAction, useFeedback, useUpload } from '@qmc/shared/host';
import { Callout, Dialog, FileDrop, UploadProgress } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { MAX_BACKUP_UPLOAD, uploadBackup } from '../../contract';

const LIMIT = `${MAX_BACKUP_UPLOAD / 2 ** 30} GB`;
const SHOWN_HERE = { handles: [413, 422, 503, 507, NO_ANSWER] };

export function UploadBackupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { confirm, success } = useFeedback();
  const { send, progress } = useUpload(uploadBackup);
  const [file, setFile] = useState<File>();
  const [failure, setFailure] = useState<string>();
  const upload = useAction(async (chosen: File) => {
    const tooLarge = chosen.size > MAX_BACKUP_UPLOAD;
    setFailure(tooLarge ? `“${chosen.name}”超过 ${LIMIT}，请把它直接复制到服务器上` : undefined);
    if (tooLarge) return;
    setFile(chosen);
    try {
      const { takenAt, createdAt } = await send(chosen, { format: 'tar' }, SHOWN_HERE);
      success(`已上传 ${formatInstant(takenAt ?? createdAt)} 的备份，校验通过`);
      onClose();
    } catch (error) {
      if (!isErrorBody(error)) throw error;
      setFailure(`“${chosen.name}”：${error.code === NO_ANSWER ? '连接中断，请检查网络后重试' : error.msg}`);
    }
  });
  // Closing ends the upload.
  const close = useAction(async () => {
    const question = { title: '放弃这次上传？', okText: '放弃', cancelText: '继续上传', danger: true };
    if (progress === undefined || (await confirm(question))) onClose();
  });
  return (
    <Dialog title="上传备份" width={600} onCancel={close}>
      <Callout type="error">{failure}</Callout>
      {file && progress !== undefined ? (
        <UploadProgress file={file} progress={progress} />
      ) : (
        <FileDrop
          hint={`本系统生成的 .tar 文件，不超过 ${LIMIT}。上传只是保存和校验，不会改动现有数据`}
          onChosen={upload}
        />
      )}
    </Dialog>
  );
}
