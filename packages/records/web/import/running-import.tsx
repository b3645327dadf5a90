import { useQuery } from '@qmc/shared/host';
import { Callout, LoadFailed, useRepeat, Waiting } from '@qmc/ui';
import { Button } from 'antd';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import type { ImportDetail } from '../../contract';
import { ColumnsStep } from './columns-step';
import { PreviewStep } from './preview-step';
import { ProgressStep } from './progress-step';
import { ResultStep } from './result-step';
import { isRunning, NEW_IMPORT, Step } from './step';
import type { StepProps } from './step';
import { ValuesStep } from './values-step';

const POLL_MS = 500;
interface Props extends Omit<StepProps, 'current' | 'onReply'> {
  id: string;
  /** Records have changed. */
  onWritten: () => void;
}

function CurrentStep(props: StepProps): ReactNode {
  const { current, onShow } = props;
  const [at, setAt] = useState<'columns' | 'values' | 'preview'>('columns');
  if (isRunning(current)) return <ProgressStep {...props} />;
  if (current.state === 'refused' || (current.state === 'ready' && !current.expiresAt)) {
    return (
      <Step
        at="upload"
        buttons={
          <Button type="primary" onClick={() => onShow(NEW_IMPORT)}>
            重新上传
          </Button>
        }
      >
        <Callout
          type="error"
          description={current.problem ?? '上传的文件已过期。'}
          flush
        >{`无法导入“${current.fileName}”`}</Callout>
      </Step>
    );
  }
  if (current.state !== 'ready') return <ResultStep {...props} />;
  if (at === 'columns' || current.problem)
    return <ColumnsStep {...props} onMatched={(matched) => setAt(matched ? 'values' : 'columns')} />;
  const hasValues = current.unknown.length > 0;
  if (at === 'values' && hasValues)
    return <ValuesStep {...props} onBack={() => setAt('columns')} onDone={() => setAt('preview')} />;
  return <PreviewStep {...props} onBack={() => setAt(hasValues ? 'values' : 'columns')} />;
}

/** The server keeps an import's state, so closing the dialog, or the browser, loses nothing. */
export function RunningImport({ id, onWritten, ...props }: Props): ReactNode {
  const { data, error, loading, refetch } = useQuery(props.api.importDetail, { id }, { quiet: true });
  // A step's own reply is newer than the last poll, until the poll that it sets off is answered.
  const [replied, setReplied] = useState<{ detail: ImportDetail; over: ImportDetail | undefined }>();
  const current = replied && replied.over === data && loading ? replied.detail : data;
  const waiting =
    current !== undefined &&
    isRunning(current) &&
    current.halted !== 'failed' &&
    ![401, 403, 404].includes(error?.code ?? 0);
  useRepeat(refetch, POLL_MS, waiting);
  // A poll under way hides the last one's failure, and the notice must not flicker.
  const [unreachable, setUnreachable] = useState<string>();
  if (!loading && unreachable !== error?.msg) setUnreachable(error?.msg);
  const finished = current?.state === 'done' || current?.state === 'undone';
  const refreshList = useEffectEvent(onWritten);
  useEffect(() => {
    if (finished) refreshList();
  }, [finished, current?.state]);

  return (
    <>
      {unreachable && (
        <LoadFailed
          what="导入进度"
          cause={waiting ? `${unreachable}。已写入的内容不会丢失，服务器恢复后这里会自动更新` : unreachable}
          onRetry={refetch}
        />
      )}
      {current?.resumed && !current.halted && (
        <Callout flush>服务器中途停止过，已从中断处自动继续，不会产生重复。</Callout>
      )}
      {current ? (
        <CurrentStep {...props} current={current} onReply={(detail) => setReplied({ detail, over: data })} />
      ) : (
        !error && <Waiting />
      )}
    </>
  );
}
