import { useSession } from '@qmc/shared/host';
import type { ReactNode } from 'react';

/** Hides its children from a user who lacks every listed role. Prefer `can`: roles are an administrator's to change. */
export function ForRoles({ roles, children }: { roles: readonly string[]; children: ReactNode }): ReactNode {
  const { hasRole } = useSession();
  if (!Array.isArray(roles) || roles.length === 0 || !roles.every((role) => typeof role === 'string')) {
    throw new Error("ForRoles needs a list of roles, as in roles={['operations']}");
  }
  return hasRole(roles) ? children : null;
}
