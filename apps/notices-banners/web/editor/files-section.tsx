import { formatSize } from '@qmc/contract';
import type { Attachment } from '@qmc/contract';
import { MAX_ATTACHMENT_BYTES } from '@qmc/records/contract';
import { RemovedAttachments } from '@qmc/records/web';
import { useAction, useFeedback, useQuery, useUpload } from '@qmc/shared/host';
import {
  askToDelete,
  FileChooser,
  LinkButton,
  LoadFailed,
  Muted,
  PICTURE_TYPES,
  PLAIN_LIST,
  Section,
  useWrite,
} from '@qmc/ui';
import { Flex, Progress } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { moveNoticeFile, NOTICE_FILES, noticeApi } from '../../contract';

const MAX_MB = MAX_ATTACHMENT_BYTES / 2 ** 20;

interface Props {
  id: string | undefined;
  /** Saves a new notice first. */
  ensureId: () => Promise<string>;
  onUploading: (isUploading: boolean) => void;
}

/** The working copy's attachments and cover. */
export function FilesSection({ id = '', ensureId, onUploading }: Props): ReactNode {
  const { write } = useWrite();
  const { failure } = useFeedback();
  const { data = [], error, refetch } = useQuery(noticeApi.selectFiles, { id }, { skip: !id, quiet: true });
  const { send, progress } = useUpload(noticeApi.attach);
  const isUploading = progress !== undefined;
  useEffect(() => onUploading(isUploading), [onUploading, isUploading]);

  const add = useAction(async (file: File, picture?: string) => {
    if (file.size > MAX_ATTACHMENT_BYTES) failure(`“${file.name}”超过 ${MAX_MB} MB 的上限`);
    else await send(file, { id: await ensureId(), ...(picture && { picture }) });
  });
  const remove = ({ id: fileId, fileName }: Attachment): void =>
    write(noticeApi.deleteFile, { fileId }, { ask: askToDelete(`“${fileName}”`) });
  const move = ({ id: fileId }: Attachment, before?: Attachment): void =>
    write(moveNoticeFile, { fileId, beforeId: before?.id ?? null });
  const chooser = (label: string, picture?: string): ReactNode => (
    <FileChooser
      multiple={!picture}
      accept={picture && PICTURE_TYPES}
      onChosen={(file) => add(file, picture)}
    >
      <LinkButton>{label}</LinkButton>
    </FileChooser>
  );
  const remover = (file: Attachment): ReactNode => (
    <LinkButton danger aria-label={`删除 ${file.fileName}`} onClick={() => remove(file)}>
      删除
    </LinkButton>
  );
  const attachments = data.filter(({ picture }) => picture === null);
  const cover = data.find(({ picture }) => picture === 'cover');

  return (
    <>
      <Section title="附件" aside={chooser('上传附件')}>
        {error && <LoadFailed what="附件" cause={error.msg} onRetry={refetch} />}
        {attachments.length === 0 && <Muted>文档、图片或压缩包，每个不超过 {MAX_MB} MB</Muted>}
        <ul style={PLAIN_LIST}>
          {attachments.map((file, index) => (
            <Flex key={file.id} component="li" gap={8} align="baseline" justify="space-between">
              <span style={{ flex: 1, overflowWrap: 'anywhere' }}>
                <a href={NOTICE_FILES + file.id} download={file.fileName}>
                  {file.fileName}
                </a>{' '}
                <Muted>{formatSize(file.bytes)}</Muted>
              </span>
              {index > 0 && (
                <LinkButton
                  aria-label={`上移 ${file.fileName}`}
                  onClick={() => move(file, attachments[index - 1])}
                >
                  上移
                </LinkButton>
              )}
              {remover(file)}
            </Flex>
          ))}
        </ul>
        {id && <RemovedAttachments api={noticeApi} id={id} />}
        {isUploading && <Progress aria-label="上传进度" percent={Math.floor(progress * 99)} />}
      </Section>
      <Section title="封面" aside={chooser(cover ? '更换封面' : '上传封面', 'cover')}>
        {cover && (
          <Flex gap={8} align="start" justify="space-between">
            <img src={NOTICE_FILES + cover.id} alt="封面" style={{ maxWidth: '75%', maxHeight: 120 }} />
            {remover(cover)}
          </Flex>
        )}
      </Section>
    </>
  );
}
