import { isExternalLink } from '@qmc/contract';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { useOpenPage } from './use-open-page';

/** A real link, so that it can be copied or opened in a new window. An external one always is. */
export function PageLink({
  to,
  afresh,
  ...anchor
}: ComponentProps<'a'> & { to: string; afresh?: boolean }): ReactNode {
  const open = useOpenPage();
  if (isExternalLink(to)) return <a {...anchor} href={to} target="_blank" rel="noopener noreferrer" />;
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    open(to, { afresh });
  };
  return <a {...anchor} href={to} onClick={onClick} />;
}
