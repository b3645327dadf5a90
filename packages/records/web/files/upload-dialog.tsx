import { formatSize, isErrorBody, NO_ANSWER } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import { useAction, useFeedback, useUpload } from '@qmc/shared/host';
import { Callout, Dialog, FileDrop, UploadProgress } from '@qmc/ui';
import { Button } from 'antd';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { nameOf } from '../../contract';
import type { MainFileApi, RecordType } from '../../contract';
import { fileAddress } from './use-shown-files';
import type { AddressedFile } from './use-shown-files';

export interface UploadRules {
  accept?: string;
  formats: string;
  /** What the server would refuse, found out before anything is sent. */
  problemOf?: (file: File) => Promise<string | undefined>;
}

interface Props {
  api: MainFileApi & { type: RecordType; file: Operation };
  record: { id: string; status: string };
  rules: UploadRules;
  onClose: (uploaded?: AddressedFile) => void;
}

const SHOWN_HERE = { handles: [404, 409, 413, 422, 503, NO_ANSWER] };

export function UploadDialog({ api, record, rules, onClose }: Props): ReactNode {
  const { confirm, success } = useFeedback();
  const { send, progress, cancel } = useUpload(api.upload);
  const [file, setFile] = useState<File>();
  const [failure, setFailure] = useState<{ message: string; retry?: File }>();
  const cancelled = useRef(false);
  const limit = formatSize(api.maxBytes).replace(/\.0+/, '');
  const isPublic = record.status === 'published';

  const upload = useAction(async (chosen: File) => {
    const problem =
      chosen.size > api.maxBytes
        ? `“${chosen.name}”有 ${formatSize(chosen.size)}，超过 ${limit} 的上限，请压缩或分成几个后再上传`
        : await rules.problemOf?.(chosen);
    setFailure(problem ? { message: problem } : undefined);
    if (problem) return;
    setFile(chosen);
    cancelled.current = false;
    try {
      const stored = await send(chosen, { recordId: record.id, fileName: chosen.name }, SHOWN_HERE);
      success(`已上传“${chosen.name}”${isPublic ? '' : '，发布后才会在网站上显示'}`);
      onClose({ ...stored, address: fileAddress(api, stored.id) });
    } catch (error) {
      if (!isErrorBody(error)) throw error;
      // ESLint cannot know that it changes during the wait.
      if (cancelled.current as boolean) return;
      const message = error.code === NO_ANSWER ? '连接中断，上传没有完成，请检查网络后重试' : error.msg;
      setFailure({ message, retry: [413, 422].includes(error.code) ? undefined : chosen });
    }
  });
  const stop = (): void => {
    cancelled.current = true;
    cancel();
  };
  // A stray Escape must not throw half an hour away.
  const close = useAction(async () => {
    const question = {
      title: '取消上传？',
      content: '已上传的部分不会保留。',
      okText: '取消上传',
      cancelText: '继续上传',
      danger: true,
    };
    if (progress !== undefined && !(await confirm(question))) return;
    stop();
    onClose();
  });

  const retry = failure?.retry;
  return (
    <Dialog
      title={`${nameOf(api.type, record)}的文件`}
      width={600}
      onCancel={close}
      footer={
        progress === undefined ? (
          <Button onClick={close}>关闭</Button>
        ) : (
          // Once all is sent, the server keeps it whatever happens here.
          <Button danger disabled={progress === 1} onClick={stop}>
            取消上传
          </Button>
        )
      }
    >
      {isPublic && <Callout type="info">它已经发布，新文件上传完就会替换网站上的旧文件</Callout>}
      {failure && (
        <Callout type="error" action={retry && <Button onClick={() => upload(retry)}>重试</Button>}>
          {failure.message}
        </Callout>
      )}
      {file && progress !== undefined ? (
        <UploadProgress file={file} progress={progress} />
      ) : (
        <FileDrop accept={rules.accept} hint={`${rules.formats}，不超过 ${limit}`} onChosen={upload} />
      )}
    </Dialog>
  );
}
