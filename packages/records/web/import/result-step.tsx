import { Callout, useWrite } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Outcomes, RejectedDownload, SomeRows } from './outcomes';
import { NEW_IMPORT, Step } from './step';
import type { StepProps } from './step';

export function UndoButton({
  api,
  current: { id, fileName },
  onReply,
  label,
}: StepProps & { label: string }): ReactNode {
  const { write, busy } = useWrite();
  const content =
    '新增的记录移到回收站，修改过的恢复原样。导入之后又被修改或被其他记录关联的，会保留并列出。';
  const ask = { title: `撤销“${fileName}”的导入？`, content, okText: '撤销导入', danger: true };
  return (
    <Button danger disabled={busy} onClick={() => write(api.undoImport, { id }, { ask, done: onReply })}>
      {label}
    </Button>
  );
}

export function ResultStep(props: StepProps): ReactNode {
  const { type, current, onShow } = props;
  const { counts, missing, undo, fileName } = current;
  const buttons = (
    <>
      {!undo && counts.created + counts.updated > 0 && <UndoButton {...props} label="撤销这次导入" />}
      <Button onClick={() => onShow(NEW_IMPORT)}>再导入一个文件</Button>
      <Button type="primary" onClick={() => onShow()}>
        完成
      </Button>
    </>
  );
  if (!undo) {
    const left = counts.rejected > 0 ? `，${counts.rejected} 行不能导入` : '';
    const also = missing.flatMap(({ label, created }) => (created > 0 ? [`${created} 个${label}`] : []));
    return (
      <Step at="result" aside={<RejectedDownload {...props} />} buttons={buttons}>
        <Callout
          type={left ? 'warning' : 'success'}
          flush
        >{`“${fileName}”导入完成：新增 ${counts.created} 条，修改 ${counts.updated} 条${left}。${also.length > 0 ? `同时新增了 ${also.join('、')}。` : ''}`}</Callout>
        <Outcomes {...props} />
      </Step>
    );
  }
  const columns = [
    { title: '行', dataIndex: 'row', width: 64 },
    { title: type.fields[type.title]?.label, dataIndex: 'title', width: 280 },
    { title: '保留的原因', dataIndex: 'message' },
  ];
  const kept = undo.kept > 0 ? `，${undo.kept} 条保留未动` : '';
  return (
    <Step at="result" buttons={buttons}>
      <Callout
        type={kept ? 'warning' : 'success'}
      >{`已撤销“${fileName}”的导入：${undo.removed} 条移到回收站，${undo.reverted} 条恢复原样${kept}。`}</Callout>
      {kept && <SomeRows columns={columns} rows={undo.keptRows} total={undo.kept} />}
    </Step>
  );
}
