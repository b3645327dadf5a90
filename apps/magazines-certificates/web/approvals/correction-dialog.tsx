import { permissionOf } from '@qmc/records/contract';
import { ActionDialog } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import type { approvalEntry } from '../../contract';
import { certificate, eligibleChoices } from '../../contract';

export function CorrectionDialog(props: ActionDialogProps<typeof approvalEntry>): ReactNode {
  const { api, records } = props;
  const sources = useSession().can(permissionOf(certificate, 'view')) ? eligibleChoices : undefined;
  // Where the entries differ, the field starts blank, and each keeps its own unless one is chosen.
  const shared = (name: 'agencyId' | 'evaluatorId'): string | null | undefined =>
    records.every((entry) => entry[name] === records[0]?.[name])
      ? (records[0]?.[name] ?? undefined)
      : undefined;
  return (
    <ActionDialog
      {...props}
      api={{ ...api, sources }}
      initialValues={{ agencyId: shared('agencyId'), evaluatorId: shared('evaluatorId') }}
    />
  );
}
