import { useQuery, useSession } from '@qmc/shared/host';
import { Dialog, LoadFailed } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { selectClaimable, selectSheet } from '../../contract';
import { EditorDialog } from './editor-dialog';
import type { EditorProps } from './editor-dialog';
import { startingValues } from './editor-values';

/** Waits for fresh answers, and keeps to them: saving takes the chosen invoices off the server's offer. */
export function FormEditor(props: EditorProps): ReactNode {
  const { id } = props.subject;
  const { user } = useSession();
  const claimable = useQuery(selectClaimable, {}, { quiet: true });
  const sheet = useQuery(selectSheet, { id: id ?? '' }, { skip: !id, quiet: true });
  const [loaded, setLoaded] = useState<Omit<Parameters<typeof EditorDialog>[0], keyof EditorProps>>();
  if (loaded) return <EditorDialog {...props} {...loaded} />;

  const failed = [claimable, sheet].find(({ error }) => error);
  if (failed) {
    return (
      <Dialog title="报销单" footer={null} onCancel={props.onClose}>
        <LoadFailed what="报销单" cause={String(failed.error?.msg)} onRetry={failed.refetch} />
      </Dialog>
    );
  }
  if (claimable.data && !claimable.loading && !sheet.loading && (sheet.data || !id)) {
    setLoaded({
      first: { record: sheet.data?.form, values: startingValues(sheet.data, claimable.data, user.name) },
      offered: [...(sheet.data?.reviews.map(({ invoice }) => invoice) ?? []), ...claimable.data.invoices],
    });
  }
  return null;
}
