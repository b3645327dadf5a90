import { hasAnyRole } from '@qmc/contract';
import { useMemo } from 'react';
import { useConsoleState } from '../store';
import type { User } from '../store';

/** `can` and `hasRole` decide only what to show. The server checks every call again. */
export interface Session {
  user: User;
  roles: readonly string[];
  can: (permission: string) => boolean;
  /** Whether the user holds any of these roles; false for none. */
  hasRole: (roles: readonly string[]) => boolean;
}

export function useSession(): Session {
  const { user, roles, permissions } = useConsoleState((state) => state.user);
  if (!user) throw new Error('No user is signed in');
  return useMemo(
    () => ({
      user,
      roles,
      can: (code) => permissions.includes(code),
      hasRole: (wanted) => hasAnyRole(roles, wanted),
    }),
    [user, roles, permissions],
  );
}
