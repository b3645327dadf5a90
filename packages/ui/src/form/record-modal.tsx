import { useTab } from '@qmc/shared/host';
import { Modal } from 'antd';
import type { ModalProps } from 'antd';
import type { ReactNode } from 'react';
import { useFocusReturn } from '../page/use-focus-return';
import type { FormGroup } from './form-types';

const FEW_FIELDS = 5;

/** The dialog around a record's fields. Only its body scrolls, so the buttons stay in view. */
export function RecordModal({ groups, ...modal }: ModalProps & { groups: readonly FormGroup[] }): ReactNode {
  const { active } = useTab();
  useFocusReturn();
  return (
    <Modal
      open
      centered
      width={groups.flatMap((group) => group.fields).length > FEW_FIELDS ? 1000 : 440}
      // Escape reaches every open dialog, even one in a tab that is not in front.
      keyboard={active}
      mask={{ closable: false }}
      styles={{
        body: { maxHeight: 'calc(100dvh - 230px)', overflowY: 'auto', margin: '0 -8px', padding: '0 8px' },
      }}
      {...modal}
    />
  );
}
