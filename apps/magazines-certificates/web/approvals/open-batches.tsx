import { FieldText } from '@qmc/records/web';
import { useQuery, useTab } from '@qmc/shared/host';
import { LinkButton, Muted } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { approvalBatch, batchApi, BATCHES_PAGE, IN_PUBLICITY } from '../../contract';
import type { Batch } from '../../contract';

const UNDER_WAY = { size: 6, filters: { status: ['draft', ...IN_PUBLICITY, 'finished'] } };

/** The latest batches that are not issued yet, and the way to all of them. */
export function OpenBatches({ onChoose }: { onChoose: (batch: Batch) => void }): ReactNode {
  const { open } = useTab();
  const { data } = useQuery(batchApi.selectList, UNDER_WAY, { quiet: true });
  return (
    <Flex
      gap={8}
      wrap
      align="center"
      role="group"
      aria-label="进行中的批次"
      style={{ marginBottom: 8, minHeight: 24 }}
    >
      {data && <Muted>{data.totalElements > 0 ? '进行中' : '没有进行中的批次'}</Muted>}
      {data?.content.map((batch) => (
        <Button key={batch.id} title={batch.name} onClick={() => onChoose(batch)}>
          <span style={{ maxWidth: 240, overflow: 'hidden', textOverflow: 'ellipsis' }}>{batch.name}</span>
          <FieldText type={approvalBatch} record={batch} name="status" />
        </Button>
      ))}
      <LinkButton onClick={() => open(BATCHES_PAGE)}>全部批次</LinkButton>
    </Flex>
  );
}
