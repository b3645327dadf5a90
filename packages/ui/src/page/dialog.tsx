import { useTab } from '@qmc/shared/host';
import { Button, Flex, Modal } from 'antd';
import type { ModalProps } from 'antd';
import type { ReactNode } from 'react';
import { useFirstFocus } from './use-first-focus';
import { useFocusReturn } from './use-focus-return';

interface Props extends Omit<ModalProps, 'onCancel'> {
  /** Before the 关闭 that ends the footer, unless the dialog has an `onOk` or a `footer` of its own. */
  buttons?: ReactNode;
  onCancel?: () => void;
}

/** A dialog that is open while it is mounted. Only its body scrolls, so the buttons stay in view. */
export function Dialog({ buttons, ...modal }: Props): ReactNode {
  const { active } = useTab();
  useFocusReturn();
  const onFocus = useFirstFocus();
  const footer = (
    <Flex gap={8} wrap align="center" justify="end">
      {buttons}
      <Button onClick={() => modal.onCancel?.()}>关闭</Button>
    </Flex>
  );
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
          maxHeight: 'calc(var(--window-height, 100vh) - 230px - var(--banners, 0px))',
          overflowY: 'auto',
          margin: '0 -8px',
          padding: '0 8px',
        },
      }}
      footer={modal.onOk ? undefined : footer}
      {...modal}
    />
  );
}
