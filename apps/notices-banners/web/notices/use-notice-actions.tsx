import { useActions } from '@qmc/records/web';
import type { Actions } from '@qmc/records/web';
import { onDemand } from '@qmc/ui';
import { notice, noticeApi } from '../../contract';

const NoticeActionDialog = onDemand(() => import('./notice-action-dialog'), 'NoticeActionDialog');

/** A notice's actions, with 定时发布 wherever there is 发布. */
export function useNoticeActions(onDone?: () => void): Actions<typeof notice> {
  const actions = useActions(noticeApi, onDone, NoticeActionDialog);
  const { label } = notice.actions.schedule;
  return {
    ...actions,
    of: (records) =>
      actions
        .of(records)
        .flatMap((each) =>
          each.verb === 'publish'
            ? [each, { verb: 'schedule', label, run: () => actions.ask('schedule', records) }]
            : each,
        ),
  };
}
