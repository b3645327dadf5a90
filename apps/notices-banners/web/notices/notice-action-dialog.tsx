import { addDays, today } from '@qmc/contract';
import { ActionDialog } from '@qmc/records/web';
import type { ActionDialogProps } from '@qmc/records/web';
import type { ReactNode } from 'react';
import { notice } from '../../contract';
import { DeliverDialog } from './deliver-dialog';
import { OutletOff } from './delivery-text';
import { TimeField } from './time-field';

export function NoticeActionDialog(props: ActionDialogProps<typeof notice>): ReactNode {
  const { verb, records, onDone, onClose } = props;
  const [first] = records;
  if (verb === 'deliver') {
    const close = (done?: boolean): void => {
      onClose(done);
      if (done) onDone?.(null);
    };
    return <DeliverDialog id={String(first?.id)} onClose={close} />;
  }
  if (verb === 'schedule') {
    const at = first?.scheduledAt ?? `${addDays(today(), 1)} 09:00`;
    return (
      <ActionDialog
        {...props}
        verb="publish"
        label={notice.actions.schedule.label}
        effect="到时自动发布；在此之前不能编辑。"
        fields={<TimeField />}
        initialValues={{ at }}
      />
    );
  }
  if (verb !== 'publish') return <ActionDialog {...props} />;
  const isLive = records.some(({ status }) => status === 'published');
  return (
    <ActionDialog
      {...props}
      effect={isLive ? '各平台上的现有内容将换成这一稿。' : '通知将按投放的栏目和日期在各平台展示。'}
      fields={<OutletOff />}
    />
  );
}
