import { useQuery, useTab } from '@qmc/shared/host';
import { CUT, grid, LinkButton, Section } from '@qmc/ui';
import type { ReactNode } from 'react';
import { batchApi, BATCHES_PAGE, IN_PUBLICITY } from '../../contract';
import type { Batch } from '../../contract';
import { BatchStages, useNeedsSignOff } from './batch-stages';

const UNDER_WAY = { size: 4, filters: { status: ['draft', ...IN_PUBLICITY, 'finished'] } };

/** The latest batches that are not issued yet, and the way to all of them. */
export function OpenBatches({ onChoose }: { onChoose: (batch: Batch) => void }): ReactNode {
  const { open } = useTab();
  const { data } = useQuery(batchApi.selectList, UNDER_WAY, { quiet: true });
  const needsSignOff = useNeedsSignOff();
  return (
    <Section
      title={`进行中的批次${data ? `（${data.totalElements}）` : ''}`}
      aside={<LinkButton onClick={() => open(BATCHES_PAGE)}>全部批次</LinkButton>}
    >
      <div style={grid(440, '8px 32px')}>
        {data?.content.map((batch) => (
          <div key={batch.id}>
            <LinkButton
              style={{ ...CUT, maxWidth: '100%' }}
              title={batch.name}
              onClick={() => onChoose(batch)}
            >
              {batch.name}
            </LinkButton>
            <BatchStages batch={batch} needsSignOff={needsSignOff} />
          </div>
        ))}
      </div>
    </Section>
  );
}
