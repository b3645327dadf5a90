import { datedFileName } from '@qmc/contract';
import { useDownload, useQuery } from '@qmc/shared/host';
import { Callout, FormDialog, Muted } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { printApi } from '../../contract';
import type { PrintSelection, Scheme } from '../../contract';

/** Certificates, in a file named after `subject`, or else a scheme's sample. */
export type PrintTask = { selection: PrintSelection; subject: string } | { scheme: Scheme };

function introOf(task: PrintTask, count: number): string {
  return 'scheme' in task
    ? `用“${task.scheme.name}”的模板和一家虚构的企业生成，带“样张”水印。底图和印章在方案的详情中上传。`
    : `共 ${count} 张证书${count > 1 ? '，按编号排序，合成一个 PDF' : ''}。打印会记入操作日志。`;
}

/** Shows the warnings first, and only then offers the file. */
export function PrintDialog({ task, onClose }: { task: PrintTask; onClose: () => void }): ReactNode {
  const download = useDownload();
  const isSample = 'scheme' in task;
  const input = isSample ? { id: task.scheme.id } : task.selection;
  const check = useQuery(isSample ? printApi.checkSample : printApi.check, input, { quiet: true });
  const findings = check.error ? undefined : check.data;
  const leaveGaps = findings?.warnings.some(({ code }) => code === 'missing-characters') === true;
  return (
    <FormDialog
      title={isSample ? '证书样张' : '打印证书'}
      okText={leaveGaps ? '留空并下载 PDF' : '下载 PDF'}
      disabled={!findings}
      onClose={onClose}
      onSubmit={async () => {
        const fileName = datedFileName(isSample ? '证书样张' : `${task.subject}-证书`, 'pdf');
        await download(isSample ? printApi.printSample : printApi.print, { ...input, leaveGaps }, fileName);
        return `已下载 ${fileName}`;
      }}
    >
      <Flex vertical gap={12}>
        {check.loading && !findings && <Muted>正在检查…</Muted>}
        {check.error && (
          <Callout type="error" flush>
            {check.error.msg}
          </Callout>
        )}
        {findings && <span>{introOf(task, findings.count)}</span>}
        {findings?.warnings.map(({ code, message }) => (
          <Callout key={code} type="warning" flush>
            {message}
          </Callout>
        ))}
        {findings && <Muted>打开 PDF 后，请选 A4 纸，按“实际大小”打印。</Muted>}
      </Flex>
    </FormDialog>
  );
}
