import { Callout, Muted, useWrite } from '@qmc/ui';
import { Button, Flex, Progress } from 'antd';
import type { ReactNode } from 'react';
import { UndoButton } from './result-step';
import { Step } from './step';
import type { StepProps } from './step';

export function ProgressStep(props: StepProps): ReactNode {
  const { api, current, onReply, onShow } = props;
  const { id, state, halted, problem, rowsDone, rowCount, counts, fileName } = current;
  const { write, busy } = useWrite();
  const [verb, operation] =
    state === 'writing'
      ? ['导入', api.commitImport]
      : state === 'undoing'
        ? ['撤销', api.undoImport]
        : ['检查', api.checkImport];
  const sofar =
    state === 'writing'
      ? `已处理的 ${rowsDone} 行（新增 ${counts.created} 条，修改 ${counts.updated} 条）已经保存。继续导入会从中断处接着做，不会产生重复。`
      : `继续${verb}不会产生重复。`;
  return (
    <Step
      at={state === 'checking' ? 'columns' : 'result'}
      aside={state === 'writing' && <UndoButton {...props} label="停止并撤销" />}
      buttons={
        <>
          <Button onClick={() => onShow()}>关闭</Button>
          {halted && (
            <Button type="primary" loading={busy} onClick={() => write(operation, { id }, { done: onReply })}>
              继续{verb}
            </Button>
          )}
        </>
      }
    >
      {halted && (
        <Callout type="warning" description={sofar} flush>{`${verb}中断了：${String(problem)}`}</Callout>
      )}
      <Flex vertical align="center" gap={12} style={{ maxWidth: 560, margin: '96px auto 0' }}>
        <div role="status">
          {rowCount > 0
            ? `${halted ? '已' : '正在'}${verb} ${rowsDone} / ${rowCount} 行`
            : `正在读取“${fileName}”…`}
        </div>
        <Progress
          aria-label={`${verb}进度`}
          status={halted ? 'normal' : 'active'}
          percent={Math.floor((rowsDone / (rowCount || 1)) * 100)}
        />
        <Muted>可以关闭窗口去做别的事，之后从“导入”回到这里。</Muted>
      </Flex>
    </Step>
  );
}
