import type { RecordCall, RecordMeta, RecordType } from '@qmc/records/contract';
import { ActionDialog } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import type { ReactNode } from 'react';

type Props<T extends RecordType> = ActionDialogProps<T> & { detail: RecordCall<{ id: string }, RecordMeta> };

/** Asks again about an obstacle. It is cleared by editing other records, which leaves this one's cached answer as it was. */
export function RecheckedDialog<T extends RecordType>({ detail, records, ...props }: Props<T>): ReactNode {
  const obstructed = records.find(({ allowed }) => allowed.obstacles?.[props.verb]);
  const { data, loading } = useQuery(
    detail,
    { id: obstructed?.id ?? '' },
    { skip: !obstructed, quiet: true },
  );
  const obstacles = loading ? undefined : data?.allowed.obstacles;
  const rechecked = records.map((record) => ({ ...record, allowed: { ...record.allowed, obstacles } }));
  return <ActionDialog {...props} records={rechecked} />;
}
