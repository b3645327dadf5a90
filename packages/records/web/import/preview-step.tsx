import { Callout, useWrite } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { MissingOffer } from './missing-offer';
import { Outcomes, RejectedDownload } from './outcomes';
import { Step } from './step';
import type { StepProps } from './step';

export function PreviewStep({ onBack, ...props }: StepProps & { onBack: () => void }): ReactNode {
  const { api, current, onReply, onShow } = props;
  const { id, counts, warnings } = current;
  const { write, busy } = useWrite();
  const writes = counts.created + counts.updated;
  const summary = [
    writes > 0 ? `将新增 ${counts.created} 条、修改 ${counts.updated} 条` : '没有需要新增或修改的记录',
    counts.rejected > 0 && `${counts.rejected} 行不能导入${writes > 0 ? '，不影响其他行' : ''}`,
    warnings.length > 0 && `有 ${warnings.length} 条提醒，请先看一看`,
  ];
  return (
    <Step
      at="preview"
      aside={<RejectedDownload {...props} />}
      buttons={
        <>
          <Button onClick={onBack}>上一步</Button>
          {writes > 0 ? (
            // A double click on 下一步, which stood here, must not start the import unseen.
            <Button
              type="primary"
              loading={busy}
              onClick={({ detail }) => detail < 2 && write(api.commitImport, { id }, { done: onReply })}
            >
              导入 {writes} 条
            </Button>
          ) : (
            <Button onClick={() => onShow()}>关闭</Button>
          )}
        </>
      }
    >
      <Callout
        type={counts.rejected + warnings.length > 0 ? 'warning' : 'info'}
        flush
      >{`${summary.filter(Boolean).join('；')}。`}</Callout>
      <MissingOffer {...props} />
      <Outcomes {...props} />
    </Step>
  );
}
