import { useQuery } from '@qmc/shared/host';
import { LinkButton, LoadFailed, Muted, PLAIN_LIST, Section } from '@qmc/ui';
import { Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { deliveryApi } from '../../contract';
import { OutletOff, periodOf, StateText } from './delivery-text';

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
          const { platformId, platformName, columnName, pinned, state, address } = delivery;
          const terms = [pinned && '置顶', periodOf(delivery)].filter(Boolean).join('，');
          return (
            <li key={platformId} style={{ marginBottom: 4 }}>
              <Flex gap={8} justify="space-between">
                {platformName} › {columnName}
                {state !== 'unpublished' && <StateText state={state} />}
              </Flex>
              <Flex gap="0 8px" wrap>
                {terms && <Muted>{terms}</Muted>}
                {address && (
                  <Typography.Text copyable={{ text: address, tooltips: ['复制分享地址', '已复制'] }}>
                    <a
                      href={address}
                      target="_blank"
                      rel="noreferrer"
                      aria-label={`打开${platformName}的分享页`}
                    >
                      分享页
                    </a>
                  </Typography.Text>
                )}
              </Flex>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
