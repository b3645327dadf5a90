import { useQuery } from '@qmc/shared/host';
import { LinkButton, LoadFailed, Muted, PLAIN_LIST, Section } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { deliveryApi } from '../../contract';
import { OutletOff, periodOf, StateText } from './delivery-text';
import { PublicAddress } from './public-address';

/** Where one notice runs. `id` is absent until a new one has been saved. */
export function DeliverySection({
  id,
  onArrange,
}: {
  id: string | undefined;
  onArrange?: () => void;
}): ReactNode {
  const { data, error, refetch } = useQuery(
    deliveryApi.selectList,
    { noticeId: id },
    { skip: !id, quiet: true },
  );
  const deliveries = id ? data?.content[0]?.deliveries : [];
  const action = onArrange && (
    <LinkButton onClick={onArrange}>{deliveries?.length ? '调整投放' : '选择平台'}</LinkButton>
  );
  return (
    <Section title="投放" aside={action}>
      {error && <LoadFailed what="投放" cause={error.msg} onRetry={refetch} />}
      {deliveries?.length === 0 && <Muted>还没有选择投放平台</Muted>}
      {deliveries?.some(({ state }) => state === 'showing') && <OutletOff />}
      <ul style={PLAIN_LIST}>
        {deliveries?.map((delivery) => {
          const { platformId, platformName, columnName, pinned, state, address, reads } = delivery;
          const terms = [pinned && '置顶', periodOf(delivery), (reads > 0 || address) && `阅读 ${reads} 次`]
            .filter(Boolean)
            .join('，');
          return (
            <li key={platformId} style={{ marginBottom: 8 }}>
              <Flex gap={8} justify="space-between">
                {platformName} › {columnName}
                {state !== 'unpublished' && <StateText state={state} />}
              </Flex>
              {terms && (
                <div>
                  <Muted>{terms}</Muted>
                </div>
              )}
              {address && (
                <PublicAddress
                  address={address}
                  platformName={platformName}
                  title={data?.content[0]?.publicTitle ?? ''}
                />
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
