import { OPEN_PARAMETER } from '@qmc/records/contract';
import { useSession, useTab } from '@qmc/shared/host';
import { LinkButton, Muted } from '@qmc/ui';
import type { ReactNode } from 'react';
import { CERTIFICATES_PAGE } from '../contract';

const PAGES = { certificate: CERTIFICATES_PAGE, enterprise: '/enterprise/list' };

interface Props<To extends keyof typeof PAGES> {
  to: To;
  from: Record<`${To}Id`, string | null> & { labels: Partial<Record<string, string>> };
}

/** Names the record that `from` refers to, and opens it for a user who may view it. */
export function RecordLink<To extends keyof typeof PAGES>({ to, from }: Props<To>): ReactNode {
  const { can } = useSession();
  const { open } = useTab();
  const field = `${to}Id` as const;
  const id: string | null = from[field];
  const label = from.labels[field];
  if (!id) return <Muted>—</Muted>;
  if (!can(`${to}:view`)) return label;
  return <LinkButton onClick={() => open(`${PAGES[to]}?${OPEN_PARAMETER}=${id}`)}>{label}</LinkButton>;
}
