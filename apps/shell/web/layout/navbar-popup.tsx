import { Dropdown } from 'antd';
import { useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';

interface Props {
  name: string;
  label?: string;
  icon: ReactNode;
  children: (close: () => void) => ReactNode;
}

function takeFocus(popup: HTMLElement | null): void {
  // It is invisible, and so cannot take the focus, until it has been placed.
  if (popup) setTimeout(() => popup.focus({ preventScroll: true }), 50);
}

/** A navbar button with a panel of its own below it. */
export function NavbarPopup({ name, label = name, icon, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => setOpen(false);
  // antd's Dropdown would close on Tab, and a form behind it on Escape.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab' || event.key === 'Escape') event.stopPropagation();
    if (event.key !== 'Escape') return;
    close();
    button.current?.focus();
  };
  const panel = (): ReactNode => (
    <div
      className="navbar-popup"
      role="dialog"
      aria-label={name}
      tabIndex={-1}
      ref={takeFocus}
      onKeyDown={onKeyDown}
    >
      {children(close)}
    </div>
  );
  return (
    <Dropdown
      open={open}
      onOpenChange={setOpen}
      trigger={['click']}
      placement="bottomRight"
      destroyOnHidden
      popupRender={panel}
    >
      <button
        ref={button}
        type="button"
        className="navbar-button"
        title={name}
        aria-label={label}
        aria-haspopup="dialog"
        aria-expanded={open}
      >
        {icon}
      </button>
    </Dropdown>
  );
}
