import { addDays, today } from '@qmc/contract';
import type { RecordList } from '@qmc/records/web';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { DUE_DAYS } from '../../contract';
import type { Certificate, certificate, ReminderKind } from '../../contract';
import { ComposeDialog } from './compose-dialog';
import { ScheduleDialog } from './schedule-dialog';
import { SendDialog } from './send-dialog';
import { SendsDialog } from './sends-dialog';

interface Props {
  /** None stands for all that the list finds. */
  records: Certificate[];
  list: RecordList<typeof certificate>;
  onSent: () => void;
  onClose: () => void;
}

function likelyKind({ records, list }: Props): ReminderKind {
  const { auditDueOn, expiresOn } = list.search.filters;
  if (auditDueOn ?? expiresOn) return expiresOn ? 'expiry' : 'audit';
  const horizon = addDays(today(), DUE_DAYS);
  const some = (field: 'expiresOn' | 'auditDueOn'): boolean =>
    records.some((each) => (each[field] ?? '9') <= horizon);
  return some('auditDueOn') && !some('expiresOn') ? 'audit' : 'expiry';
}

/** Writing a reminder, following it, and looking up earlier ones. */
export function ReminderDialog(props: Props): ReactNode {
  const { records, list, onSent, onClose } = props;
  const [shown, show] = useState<'compose' | 'sends' | 'schedule' | { id: string }>('compose');
  if (shown === 'schedule') return <ScheduleDialog onClose={onClose} />;
  if (shown === 'sends') return <SendsDialog onOpen={(id) => show({ id })} onClose={onClose} />;
  if (shown !== 'compose')
    return <SendDialog id={shown.id} onSends={() => show('sends')} onClose={onClose} />;
  const ticked = records.length > 0;
  return (
    <ComposeDialog
      which={ticked ? '所选的' : list.narrowed ? '筛选出的' : '全部'}
      initial={{
        kind: likelyKind(props),
        channel: 'mail',
        ...(ticked ? { ids: records.map(({ id }) => id) } : list.search),
      }}
      onSent={(id) => {
        show({ id });
        onSent();
      }}
      onSchedule={() => show('schedule')}
      onSends={() => show('sends')}
      onClose={onClose}
    />
  );
}
