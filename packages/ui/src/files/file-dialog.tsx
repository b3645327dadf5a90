import { isErrorBody, NO_ANSWER } from '@qmc/contract';
import type { Operation, OutputOf } from '@qmc/contract';
import { useAction, useFeedback, useUpload } from '@qmc/shared/host';
import { Button } from 'antd';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Callout } from '../page/callout';
import { Dialog } from '../page/dialog';
import { FileDrop } from './file-drop';
import { UploadProgress } from './upload-progress';

interface Props<O extends Operation> {
  title: string;
  operation: O;
  fieldsOf?: (file: File) => Record<string, string>;
  accept?: string;
  hint: string;
  /** What the server would refuse, found out before anything is sent. */
  problemOf: (file: File) => Promise<string | undefined> | string | undefined;
  /** Returns the news of success. */
  onSent: (reply: OutputOf<O>, file: File) => string;
  onClose: () => void;
  children?: ReactNode;
}

const SHOWN_HERE = { handles: [404, 409, 413, 422, 503, 507, NO_ANSWER] };
const QUESTION = {
  title: '取消上传？',
  content: '已上传的部分不会保留。',
  okText: '取消上传',
  cancelText: '继续上传',
  danger: true,
};

/** Takes one file and uploads it, with its progress and a way to try again. */
export function FileDialog<O extends Operation>({ operation, onClose, ...props }: Props<O>): ReactNode {
  const { confirm, success } = useFeedback();
  const { send, progress, cancel } = useUpload(operation);
  const [file, setFile] = useState<File>();
  const [failure, setFailure] = useState<{ message: string; retry?: File }>();
  const cancelled = useRef(false);

  const upload = useAction(async (chosen: File) => {
    const problem = await props.problemOf(chosen);
    setFailure(problem ? { message: problem } : undefined);
    if (problem) return;
    setFile(chosen);
    cancelled.current = false;
    try {
      success(props.onSent(await send(chosen, props.fieldsOf?.(chosen), SHOWN_HERE), chosen));
    } catch (error) {
      if (!isErrorBody(error)) throw error;
      // The linter cannot know that it changes during the wait.
      if (cancelled.current as boolean) return;
      const cause = error.code === NO_ANSWER ? '连接中断，上传没有完成，请检查网络后重试' : error.msg;
      const message = cause.includes(chosen.name) ? cause : `“${chosen.name}”没有上传：${cause}`;
      setFailure({ message, retry: [413, 422].includes(error.code) ? undefined : chosen });
    }
  });
  const stop = (): void => {
    cancelled.current = true;
    cancel();
  };
  // A stray Escape must not throw half an hour away.
  const close = useAction(async () => {
    if (progress !== undefined && !(await confirm(QUESTION))) return;
    stop();
    onClose();
  });
  const retry = failure?.retry;
  // Once all is sent, the server keeps it whatever happens here.
  const footer = (
    <Button danger disabled={progress === 1} onClick={stop}>
      取消上传
    </Button>
  );
  return (
    <Dialog title={props.title} width={600} onCancel={close} {...(progress !== undefined && { footer })}>
      {props.children}
      <Callout type="error" action={retry && <Button onClick={() => upload(retry)}>重试</Button>}>
        {failure?.message}
      </Callout>
      {file && progress !== undefined ? (
        <UploadProgress file={file} progress={progress} />
      ) : (
        <FileDrop accept={props.accept} hint={props.hint} onChosen={upload} />
      )}
    </Dialog>
  );
}
