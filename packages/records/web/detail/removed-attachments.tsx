import { useQuery } from '@qmc/shared/host';
import { LinkButton, Muted, useWrite } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { REMOVED_ATTACHMENT_DAYS } from '../../contract';
import type { DetailApi, RecordType } from '../../contract';

interface Props {
  api: Pick<DetailApi<RecordType>, 'selectFiles' | 'reattach'>;
  id: string;
}

export function RemovedAttachments({ api, id }: Props): ReactNode {
  const { write } = useWrite();
  const { data = [] } = useQuery(api.selectFiles, { id, removed: true }, { quiet: true });

  if (data.length === 0) return null;
  return (
    <div role="group" aria-label="已删除的附件" style={{ marginTop: 12 }}>
      <Muted>已删除的附件，保留 {REMOVED_ATTACHMENT_DAYS} 天</Muted>
      {data.map(({ id: fileId, fileName }) => (
        <Flex key={fileId} gap={8} align="baseline" justify="space-between">
          <del style={{ overflowWrap: 'anywhere' }}>{fileName}</del>
          <LinkButton aria-label={`恢复 ${fileName}`} onClick={() => write(api.reattach, { fileId })}>
            恢复
          </LinkButton>
        </Flex>
      ))}
    </div>
  );
}
