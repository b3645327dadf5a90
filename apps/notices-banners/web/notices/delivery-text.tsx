import { useQuery, useSession, useTab } from '@qmc/shared/host';
import { Callout, LinkButton, Toned } from '@qmc/ui';
import type { ReactNode } from 'react';
import { DELIVERY_STATES, deliveryApi, MANAGE_OUTLET } from '../../contract';
import type { Delivery, DeliveryState } from '../../contract';

export function StateText({ state }: { state: string }): ReactNode {
  // A later server may know more states.
  const known = Object.hasOwn(DELIVERY_STATES, state) ? DELIVERY_STATES[state as DeliveryState] : undefined;
  return <Toned tone={known?.tone ?? 'default'}>{known?.label ?? state}</Toned>;
}

export function periodOf({ startsOn, lastDay: endsOn }: Delivery): string {
  if (startsOn && endsOn) return `${startsOn} 至 ${endsOn}`;
  if (startsOn) return `${startsOn} 起`;
  return endsOn ? `至 ${endsOn}` : '';
}

/** Without it, 展示中 would promise what no visitor sees. */
export function OutletOff(): ReactNode {
  const { can } = useSession();
  const { open } = useTab();
  const { data } = useQuery(deliveryApi.targets, {}, { quiet: true });
  if (data?.outletIsOn !== false) return null;
  return (
    <Callout type="warning" style={{ marginBottom: 8, paddingBlock: 4 }}>
      对外接口没有开启，各平台还读不到已发布的内容。
      {can(MANAGE_OUTLET) ? (
        <LinkButton onClick={() => open('/platform')}>去开启</LinkButton>
      ) : (
        '请联系管理员。'
      )}
    </Callout>
  );
}
