import { useSession } from '@qmc/shared/host';
import { LinkButton, Muted, onDemand, useDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { permissionOf } from '../../contract';
import type { FillProps } from './fill-dialog';

const FillDialog = onDemand(() => import('./fill-dialog'), 'FillDialog');

/** Says what a list is for, and offers to fill it from those that look like it. */
export function PurposeLine(props: Omit<FillProps, 'onClose'>): ReactNode {
  const { type } = props.api;
  const mayAdd = useSession().can(permissionOf(type, 'add'));
  const filling = useDialog(FillDialog);
  return (
    <p style={{ margin: '0 0 12px', display: 'flex', flexWrap: 'wrap', columnGap: 16 }}>
      <Muted>{type.purpose}</Muted>
      {mayAdd && <LinkButton onClick={() => filling.open(props)}>从其他名单填入</LinkButton>}
      {filling.element}
    </p>
  );
}
