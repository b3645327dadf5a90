import { permissionOf, writeListAddress } from '@qmc/records/contract';
import { useSession, useTab } from '@qmc/shared/host';
import { LinkButton } from '@qmc/ui';
import type { ReactNode } from 'react';
import { account, USERS_PATH } from '../../contract';

/** A number of users, which leads to their list. */
export function UsersLink({ count, filters }: { count: number; filters: Record<string, string> }): ReactNode {
  const { open } = useTab();
  // None that the reader may see is not the same as none.
  if (!useSession().can(permissionOf(account, 'view')) || count === 0) return null;
  return (
    <LinkButton onClick={() => open(USERS_PATH + writeListAddress({ filters }))}>{count} 个用户</LinkButton>
  );
}
