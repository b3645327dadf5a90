import { datedFileName } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useDownload, useFeedback, useQuery } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import { FormDialog, Muted } from '@qmc/ui';
import { Alert, Flex } from 'antd';
import type { ReactNode } from 'react';
import { printApi } from '../../contract';
import type { PrintSelection, Scheme } from '../../contract';

interface Certificates {
  selection: PrintSelection;
  /** Names the file. */
  subject: string;
}

export type PrintTask = Certificates | { scheme: Scheme };

interface Closing {
  onClose: () => void;
}

interface Props extends Closing {
  title: string;
  name: string;
  check: Query<OutputOf<typeof printApi.check>>;
  intro: string;
  save: (leaveGaps: boolean, fileName: string) => Promise<void>;
}

/** Shows the warnings first, and only then offers the file. */
function DownloadDialog({ title, name, check, intro, save, onClose }: Props): ReactNode {
  const { success } = useFeedback();
  const findings = check.error ? undefined : check.data;
  const leaveGaps = findings?.warnings.some(({ code }) => code === 'missing-characters') === true;
  return (
    <FormDialog
      title={title}
      okText={leaveGaps ? '留空并下载 PDF' : '下载 PDF'}
      width={520}
      disabled={!findings}
      onCancel={onClose}
      onSubmit={async () => {
        const fileName = datedFileName(name, 'pdf');
        await save(leaveGaps, fileName);
        success(`已下载 ${fileName}`);
        onClose();
      }}
    >
      <Flex vertical gap={12}>
        {check.loading && !findings && <Muted>正在检查…</Muted>}
        {check.error && <Alert type="error" showIcon title={check.error.msg} />}
        {findings && <span>{intro}</span>}
        {findings?.warnings.map(({ code, message }) => (
          <Alert key={code} type="warning" showIcon title={message} />
        ))}
        {findings && <Muted>打开 PDF 后，请选 A4 纸，按“实际大小”打印。</Muted>}
      </Flex>
    </FormDialog>
  );
}

function CertificatesDialog({ selection, subject, onClose }: Closing & Certificates): ReactNode {
  const download = useDownload();
  const check = useQuery(printApi.check, selection, { quiet: true });
  const count = check.data?.count ?? 0;
  return (
    <DownloadDialog
      title="打印证书"
      name={`${subject}-证书`}
      check={check}
      intro={`共 ${count} 张证书${count > 1 ? '，按编号排序，合成一个 PDF' : ''}。打印会记入操作日志。`}
      save={(leaveGaps, fileName) => download(printApi.print, { ...selection, leaveGaps }, fileName)}
      onClose={onClose}
    />
  );
}

function SampleDialog({ scheme: { id, name }, onClose }: Closing & { scheme: Scheme }): ReactNode {
  const download = useDownload();
  return (
    <DownloadDialog
      title="证书样张"
      name="证书样张"
      check={useQuery(printApi.checkSample, { id }, { quiet: true })}
      intro={`用“${name}”的模板和一家虚构的企业生成，带“样张”水印。底图和印章在方案的详情中上传。`}
      save={(leaveGaps, fileName) => download(printApi.printSample, { id, leaveGaps }, fileName)}
      onClose={onClose}
    />
  );
}

export function PrintDialog({ task, onClose }: Closing & { task: PrintTask }): ReactNode {
  return 'scheme' in task ? (
    <SampleDialog {...task} onClose={onClose} />
  ) : (
    <CertificatesDialog {...task} onClose={onClose} />
  );
}
