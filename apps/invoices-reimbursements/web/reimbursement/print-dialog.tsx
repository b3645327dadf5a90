import { useQuery } from '@qmc/shared/host';
import { PaperDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { selectSheet } from '../../contract';
import { PaperForm } from './paper-form';

export function PrintDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useQuery(selectSheet, { id }, { quiet: true });
  return (
    <PaperDialog what="报销单" query={query} onClose={onClose}>
      {(sheet) => <PaperForm sheet={sheet} />}
    </PaperDialog>
  );
}
