import { permissionOf } from '@qmc/records/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { outletApi, platform } from '../../contract';
import { OutletBar } from './outlet-bar';

/** Without it, 展示中 would promise what no visitor sees. */
export function WhileOutletOff(): ReactNode {
  const skip = !useSession().can(permissionOf(platform, 'view'));
  const { data } = useQuery(outletApi.read, {}, { skip, quiet: true });
  return data?.enabled === false && <OutletBar />;
}
