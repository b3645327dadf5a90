import { useTab } from '@qmc/shared/host';
import { Modal } from 'antd';
import type { ModalProps } from 'antd';
import type { ReactNode } from 'react';
import { useFirstFocus } from './use-first-focus';
import { useFocusReturn } from './use-focus-return';

/** A dialog that is open while it is mounted. Only its body scrolls, so the buttons stay in view. */
export function Dialog(modal: ModalProps): ReactNode {
  const { active } = useTab();
  useFocusReturn();
  const onFocus = useFirstFocus();
  return (
    <Modal
      open
      centered
      // Escape reaches every open dialog, even one in a tab that is not in front.
      keyboard={active}
      wrapProps={{ onFocus }}
      mask={{ closable: false }}
      styles={{
        body: {
          maxHeight: 'calc(100dvh - 230px - var(--banners, 0px))',
          overflowY: 'auto',
          margin: '0 -8px',
          padding: '0 8px',
        },
      }}
      {...modal}
    />
  );
}
