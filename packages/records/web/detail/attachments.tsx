import { formatMinute, formatSize } from '@qmc/contract';
import type { Attachment } from '@qmc/contract';
import { DataTable, FileChooser, LinkButton, Muted, PICTURE_TYPES, RowActions } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex, Progress } from 'antd';
import type { ReactNode } from 'react';
import type { RecordType } from '../../contract';
import { MAX_ATTACHMENT_MB } from './use-record-files';
import type { RecordFiles } from './use-record-files';

interface Props {
  files: RecordFiles;
  editable: boolean;
}

const MINIATURE = {
  width: 32,
  height: 32,
  objectFit: 'cover',
  marginRight: 8,
  verticalAlign: 'middle',
} as const;

export function FileLink({ files, file }: { files: RecordFiles; file: Attachment }): ReactNode {
  const isPicture = file.mediaType.startsWith('image/');
  return (
    // A download that fails must not replace the console with the error.
    <a
      href={files.addressOf(file)}
      {...(isPicture ? { target: '_blank' } : { download: file.fileName })}
      style={{ overflowWrap: 'anywhere' }}
    >
      {isPicture && <img src={files.addressOf(file)} alt="" style={MINIATURE} />}
      {file.fileName}
    </a>
  );
}

export function Attachments({
  files,
  editable,
  addable,
  folders,
}: Props & Pick<RecordType, 'folders'> & { addable?: boolean }): ReactNode {
  const { data, progress } = files;
  const columns: Column<Attachment>[] = [
    { title: '文件名', cell: (file) => <FileLink files={files} file={file} /> },
    { title: '分类', width: 110, hidden: !folders, cell: ({ folder }) => folders?.[folder ?? ''] },
    { title: '大小', width: 80, align: 'right', cell: ({ bytes }) => formatSize(bytes) },
    { title: '上传人', width: 96, dataIndex: 'createdByName', ellipsis: true },
    {
      title: '上传时间',
      width: 140,
      cell: ({ createdAt }) => formatMinute(createdAt),
    },
    {
      title: '操作',
      width: 56,
      hidden: !editable,
      cell: (file) => (
        <RowActions
          of={file.fileName}
          actions={[{ label: '删除', danger: true, run: () => files.remove(file) }]}
        />
      ),
    },
  ];
  return (
    <>
      {(editable || addable) && (
        <Flex gap={12} wrap align="center" style={{ marginBottom: 12 }}>
          <FileChooser multiple onChosen={files.add}>
            <Button>上传附件</Button>
          </FileChooser>
          {progress === undefined ? (
            <Muted>图片、PDF、OFD、Office 或 WPS 文档、压缩包，每个不超过 {MAX_ATTACHMENT_MB} MB</Muted>
          ) : (
            <Progress aria-label="上传进度" percent={Math.floor(progress * 99)} style={{ width: 240 }} />
          )}
        </Flex>
      )}

      <DataTable
        query={files}
        what="附件"
        columns={columns}
        rows={data?.filter(({ picture }) => picture === null)}
      />
    </>
  );
}

const FRAME = { width: 105, height: 140, borderRadius: 4, background: 'rgb(128 128 128 / 12%)' };

/** One of the record type's `pictures`. */
export function Picture({
  files,
  editable,
  name,
  label,
}: Props & { name: string; label: string }): ReactNode {
  const file = files.data?.find(({ picture }) => picture === name);
  return (
    <Flex vertical align="center" gap={4}>
      {file ? (
        <img src={files.addressOf(file)} alt={label} style={{ ...FRAME, objectFit: 'contain' }} />
      ) : (
        <Flex align="center" justify="center" style={FRAME}>
          没有{label}
        </Flex>
      )}
      {editable && (
        <Flex gap={12}>
          <FileChooser accept={PICTURE_TYPES} onChosen={(chosen) => files.add(chosen, { picture: name })}>
            <LinkButton aria-busy={files.progress !== undefined}>{file ? '更换' : `上传${label}`}</LinkButton>
          </FileChooser>
          {file && (
            <LinkButton danger aria-label={`删除${label}`} onClick={() => files.remove(file)}>
              删除
            </LinkButton>
          )}
        </Flex>
      )}
    </Flex>
  );
}
