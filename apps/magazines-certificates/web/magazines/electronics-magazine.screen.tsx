import type { ReactNode } from 'react';
import { JournalPage } from './journal-page';

export default function ElectronicsMagazine(): ReactNode {
  return <JournalPage journal="electronics" />;
}
