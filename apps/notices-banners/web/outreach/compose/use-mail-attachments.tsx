import { formatSize } from '@qmc/contract';
import { useAction, useUpload } from '@qmc/shared/host';
import { FileChooser, Muted } from '@qmc/ui';
import { Button, Flex, Progress } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { mailApi, MAX_MAIL_ATTACHMENTS, MAX_MAIL_BYTES } from '../../../contract';
import type { MailAttachment } from '../../../contract';
import { Removable } from '../removable';

export interface MailAttachments {
  ids: string[];
  names: string[];
  uploading: boolean;
  element: ReactNode;
  replace: (files: MailAttachment[]) => void;
}

export function useMailAttachments(): MailAttachments {
  const [files, setFiles] = useState<MailAttachment[]>([]);
  const { send, progress } = useUpload(mailApi.attach);
  const limit = formatSize(MAX_MAIL_BYTES);
  const add = useAction(async (file: File) => {
    if (file.size > MAX_MAIL_BYTES) throw new Error(`“${file.name}”超过 ${limit} 的上限`);
    const stored = await send(file, {});
    setFiles((now) => [...now, stored]);
  });
  return {
    ids: files.map(({ id }) => id),
    names: files.map(({ fileName }) => fileName),
    uploading: progress !== undefined,
    replace: setFiles,
    element: (
      <>
        {files.map((file) => (
          <Removable key={file.id} onRemove={() => setFiles(files.filter((other) => other !== file))}>
            {`${file.fileName}（${formatSize(file.bytes)}）`}
          </Removable>
        ))}
        <Flex gap={12} wrap align="center">
          <FileChooser multiple onChosen={add}>
            <Button>添加附件</Button>
          </FileChooser>
          {progress === undefined ? (
            <Muted>
              最多 {MAX_MAIL_ATTACHMENTS} 个，合计不超过 {limit}
            </Muted>
          ) : (
            <Progress aria-label="上传进度" percent={Math.floor(progress * 99)} style={{ width: 200 }} />
          )}
        </Flex>
      </>
    ),
  };
}
