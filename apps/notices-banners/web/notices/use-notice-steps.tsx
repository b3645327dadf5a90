import { today } from '@qmc/contract';
import { useSession } from '@qmc/shared/host';
import { useStepDialog } from '@qmc/ui';
import type { RowAction, StepRequest } from '@qmc/ui';
import type { ReactNode } from 'react';
import { canMove, notice, noticeApi, permissionFor } from '../../contract';
import type { Move, Notice } from '../../contract';
import { OutletOff } from '../delivery/delivery-text';
import { TimeField } from './time-field';

export type Step = Exclude<Move, 'write'> | 'schedule';

const DAY_MS = 86_400_000;
const ORDER: Step[] = [
  'publish',
  'schedule',
  'submit',
  'reject',
  'recall',
  'unschedule',
  'discard',
  'withdraw',
];

function wording(step: Step, records: readonly Notice[]): Partial<StepRequest> {
  const isLive = records.some(({ status }) => status === 'published');
  switch (step) {
    case 'submit':
      return { reason: 'optional', outcome: '审核期间不能再编辑；需要修改时，可以取消送审。' };
    case 'recall':
      return { outcome: '通知回到草稿，可以继续编辑。' };
    case 'reject':
      return { reason: 'required' };
    case 'publish':
      return {
        fields: <OutletOff />,
        outcome: isLive ? '各平台上的现有内容将换成这一稿。' : '通知将按投放的栏目和日期在各平台展示。',
      };
    case 'schedule': {
      const at = records[0]?.scheduledAt ?? `${today(new Date(Date.now() + DAY_MS))} 09:00`;
      return { outcome: '到时自动发布；在此之前不能编辑。', fields: <TimeField />, initialValues: { at } };
    }
    case 'unschedule':
      return { outcome: '通知回到草稿，到时不再发布。' };
    case 'discard':
      return { outcome: '标题、正文和附件都恢复为上次发布的内容，此后的修改不能找回。' };
    case 'withdraw':
      return { reason: 'optional', outcome: '通知及其附件将在 30 秒内从所有平台消失，以后可以重新发布。' };
  }
}

export interface NoticeSteps {
  ask: (step: Step, records: Notice[], onDone?: () => void) => void;
  /** The steps that this user may take with all of these notices. */
  of: (records: Notice[]) => (RowAction & { step: Step })[];
  element: ReactNode;
}

export function useNoticeSteps(onDone?: () => void): NoticeSteps {
  const { can } = useSession();
  const [open, element] = useStepDialog(onDone);
  const moveOf = (step: Step): Exclude<Move, 'write'> => (step === 'schedule' ? 'publish' : step);

  const ask: NoticeSteps['ask'] = (step, records, then) =>
    open({
      ...wording(step, records),
      type: notice,
      operation: noticeApi[moveOf(step)],
      label: notice.steps[step].label,
      records,
      onDone: then,
    });
  const isOffered = (step: Step, record: Notice): boolean =>
    canMove(moveOf(step), record) && can(permissionFor(moveOf(step)));
  return {
    ask,
    element,
    of: (records) =>
      ORDER.filter((step) => records.every((record) => isOffered(step, record))).map((step) => ({
        step,
        label: notice.steps[step].label,
        danger: ['reject', 'discard', 'withdraw'].includes(step),
        run: () => ask(step, records),
      })),
  };
}
