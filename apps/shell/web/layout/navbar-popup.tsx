import { Dropdown } from 'antd';
import { useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';

interface Props {
  name: string;
  label?: string;
  icon: ReactNode;
  children: (close: () => void) => ReactNode;
}

// It is invisible, and so cannot take the focus, until it has been placed.
function takeFocus(popup: HTMLElement | null, frames = 30): void {
  if (!popup?.isConnected || frames === 0) return;
  popup.focus({ preventScroll: true });
  if (!popup.contains(document.activeElement)) requestAnimationFrame(() => takeFocus(popup, frames - 1));
}

function leavesPopup({ key, shiftKey, target, currentTarget }: KeyboardEvent): boolean {
  const stops = [currentTarget, ...currentTarget.querySelectorAll('button, input, a')];
  const atEdge = shiftKey ? stops.indexOf(target as Element) <= 1 : target === stops.at(-1);
  return key === 'Escape' || (key === 'Tab' && atEdge);
}

/** A navbar button with a panel of its own below it. */
export function NavbarPopup({ name, label = name, icon, children }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = (): void => setOpen(false);
  // antd's Dropdown would close on Tab, and a form behind it on Escape.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab' || event.key === 'Escape') event.stopPropagation();
    if (!leavesPopup(event)) return;
    event.preventDefault();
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
