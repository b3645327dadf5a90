import { Dialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { nameOf } from '../../contract';
import type { RecordApi, RecordType } from '../../contract';
import { RecordHistory } from './record-history';

interface Props {
  api: Pick<RecordApi<RecordType>, 'type' | 'history'>;
  record: { id: string };
  onClose: () => void;
}

export function HistoryDialog({ api, record, onClose }: Props): ReactNode {
  return (
    <Dialog title={`${nameOf(api.type, record)}的变更历史`} width={820} footer={null} onCancel={onClose}>
      <RecordHistory api={api} id={record.id} />
    </Dialog>
  );
}
