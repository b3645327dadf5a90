import { isErrorBody, NO_ANSWER } from '@qmc/contract';
import { MAX_ARCHIVE_BYTES } from '@qmc/federation/runtime';
import { useAction, useFeedback, useUpload } from '@qmc/shared/host';
import { Callout, Dialog, FileDrop } from '@qmc/ui';
import { Button, Progress } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { publishRelease } from '../../contract/release-operations';

const MAX_MB = MAX_ARCHIVE_BYTES / 2 ** 20;
const SHOWN_HERE = [409, 413, 422, NO_ANSWER];

interface Props {
  onPublished: (remote: string) => void;
  onClose: () => void;
}

export function UploadDialog({ onPublished, onClose }: Props): ReactNode {
  const { success } = useFeedback();
  const { send, progress } = useUpload(publishRelease);
  const [refusal, setRefusal] = useState<string>();
  const upload = useAction(async (file: File) => {
    const refuse = (cause: string): void => setRefusal(`“${file.name}”没有上传：${cause}`);
    if (file.size > MAX_ARCHIVE_BYTES) {
      refuse(`超过 ${MAX_MB} MB 的上限`);
      return;
    }
    setRefusal(undefined);
    try {
      const { remote, version, created, restored } = await send(file, undefined, { handles: SHOWN_HERE });
      success(
        created
          ? `已上传 ${remote} ${version}，尚未上线`
          : `${remote} ${version} 以前上传过，${restored ? '已恢复它缺失的文件' : '文件完好'}`,
      );
      onClose();
      onPublished(remote);
    } catch (error) {
      if (!isErrorBody(error)) throw error;
      refuse(error.msg);
    }
  });
  const sending = progress !== undefined;
  return (
    <Dialog
      title="上传发布包"
      width={560}
      onCancel={onClose}
      footer={<Button onClick={onClose}>{sending ? '取消上传' : '关闭'}</Button>}
    >
      <Callout type="error">{refusal}</Callout>
      {sending ? (
        <Progress aria-label="上传进度" percent={Math.floor(progress * 99)} />
      ) : (
        <FileDrop
          hint={`由 qmc release pack 生成，最大 ${MAX_MB} MB。上传不会改变用户正在使用的版本。`}
          onChosen={upload}
        />
      )}
    </Dialog>
  );
}
