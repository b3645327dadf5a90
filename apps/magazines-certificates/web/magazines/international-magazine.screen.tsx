import type { ReactNode } from 'react';
import { JournalPage } from './journal-page';

export default function InternationalMagazine(): ReactNode {
  return <JournalPage journal="international" />;
}
