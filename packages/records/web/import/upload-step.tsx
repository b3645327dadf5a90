import { datedFileName, formatMinute } from '@qmc/contract';
import { useAction, useDownload, useFeedback, useQuery, useUpload } from '@qmc/shared/host';
import { DataTable, FileDrop, LinkButton, UploadProgress } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { MAX_IMPORT_BYTES, presetFields } from '../../contract';
import type { ImportSummary, ListState } from '../../contract';
import { Step } from './step';
import type { StepProps } from './step';

const MAX_MB = MAX_IMPORT_BYTES / 2 ** 20;

function outcomeOf({ state, halted, counts, expiresAt }: ImportSummary): string {
  if (halted) return '已中断，可以继续';
  if (state === 'done') return `新增 ${counts.created}，修改 ${counts.updated}，未导入 ${counts.rejected}`;
  if (state === 'ready') return expiresAt ? '尚未确认导入' : '未导入，文件已过期';
  return {
    checking: '正在检查',
    refused: '无法读取',
    writing: '正在导入',
    undoing: '正在撤销',
    undone: '已撤销',
  }[state];
}

type Props = Pick<StepProps, 'type' | 'api' | 'onShow'> & {
  filters: ListState['filters'];
  chooser?: ReactNode;
};

export function UploadStep({ type, api, filters, chooser, onShow }: Props): ReactNode {
  const { failure } = useFeedback();
  const download = useDownload();
  const { send, progress } = useUpload(api.import);
  const { data: earlier = [] } = useQuery(api.selectImports, {}, { quiet: true });
  const template = useAction(() =>
    download(api.template, {}, datedFileName(`${type.label}导入模板`, 'xlsx')),
  );
  const preset = presetFields(type).flatMap(([name]) => {
    const filter = filters[name];
    return typeof filter === 'string' ? [[name, filter] as const] : [];
  });
  const [file, setFile] = useState<File>();
  const upload = useAction(async (chosen: File) => {
    setFile(chosen);
    if (chosen.size > MAX_IMPORT_BYTES) failure(`“${chosen.name}”超过 ${MAX_MB} MB 的上限，请拆成几个文件`);
    else onShow((await send(chosen, Object.fromEntries(preset))).id);
  });
  const accept = `.xlsx,.xlsm,.xls,.et,.csv,.tsv,.txt${type.importsFiles ? ',.zip' : ''}`;
  const hint = [
    `手头现成的 Excel 或 CSV 表格就可以，不必套用模板；最大 ${MAX_MB} MB、20 万行。\n`,
    type.importsFiles && '有图片或附件时，把表格和这些文件一起打成 zip，在表格里写上文件名。\n',
    '确认预览之前不会写入任何内容，导入之后也可以撤销。',
  ];

  const columns: Column<ImportSummary>[] = [
    { title: '我最近的导入', dataIndex: 'fileName', ellipsis: true },
    {
      title: '时间',
      width: 140,
      cell: ({ createdAt }) => formatMinute(createdAt),
    },
    { title: '结果', width: 280, cell: (each) => outcomeOf(each) },
    {
      title: '操作',
      width: 96,
      cell: ({ id, state, fileName }) => {
        const label = state === 'done' ? '查看或撤销' : state === 'undone' ? '查看' : '继续';
        return (
          <LinkButton aria-label={`${label} ${fileName}`} onClick={() => onShow(id)}>
            {label}
          </LinkButton>
        );
      },
    },
  ];
  return (
    <Step
      at="upload"
      aside={<Button onClick={template}>下载模板</Button>}
      buttons={<Button onClick={() => onShow()}>关闭</Button>}
    >
      {chooser}
      <div style={{ marginBottom: 16 }}>
        {file && progress !== undefined ? (
          <UploadProgress file={file} progress={progress} />
        ) : (
          <FileDrop
            accept={accept}
            hint={<span style={{ whiteSpace: 'pre-line' }}>{hint}</span>}
            onChosen={upload}
          />
        )}
      </div>
      {earlier.length > 0 && <DataTable columns={columns} rows={earlier} />}
    </Step>
  );
}
