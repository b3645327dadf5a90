import { isErrorBody } from '@qmc/contract';
import { startsFrom } from '@qmc/records/contract';
import { useCall, useTab } from '@qmc/shared/host';
import { LoadFailed, Panel, useParameter, Waiting } from '@qmc/ui';
import { Button, Result } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { notice, NOTICE_PAGES, noticeApi, noticePage } from '../../contract';
import { NoticePicker } from '../notices/notice-picker';
import type { Draft } from './autosaver';
import { Workspace } from './workspace';

interface StoredProps {
  id: string;
  onReload: () => void;
  onFinished: () => void;
}

function Stored({ id, onReload, onFinished }: StoredProps): ReactNode {
  const call = useCall();
  const { open, active } = useTab();
  const [read, setRead] = useState<Draft | string>();
  // Past the cache, and at each return to the tab until it can be edited: from then on the editor holds the text.
  const isWanted = active && !(typeof read === 'object' && read.notice.allowed.update);
  useEffect(() => {
    if (!isWanted) return;
    call(noticeApi.draft, { id }, { handles: [404] }).then(setRead, (error: unknown) =>
      setRead(isErrorBody(error) ? error.msg : String(error)),
    );
  }, [call, id, isWanted]);

  if (read === undefined) return <Waiting />;
  if (typeof read === 'string') return <LoadFailed what="通知" cause={read} onRetry={onReload} />;
  const { notice: record } = read;
  if (record.allowed.update) return <Workspace draft={read} onReload={onReload} onFinished={onFinished} />;
  const way =
    record.stage === 'reviewing' ? '通知正在审核，取消送审后才能编辑' : '通知已定时发布，取消定时后才能编辑';
  return (
    <Panel>
      <Result
        title={startsFrom(notice, 'write', record) ? '这条通知不在您可修改的数据范围内' : way}
        subTitle={record.title}
        extra={<Button onClick={() => open(noticePage('detail', id))}>查看详情</Button>}
      />
    </Panel>
  );
}

/** /notice/create, which takes the id of its draft once that is saved, and /notice/edit, with a tab for each notice. */
export default function NoticeEditor(): ReactNode {
  const { path, setSearch } = useTab();
  const [id] = useParameter('id');
  // `born` is the draft that the blank workspace has saved. It goes on editing that one.
  const [round, setRound] = useState<{ count: number; id?: string; born?: string }>({ count: 0, id });
  const restart = (): void => setRound({ count: round.count + 1, id });
  if (id !== round.id) {
    if (id && id === round.born && !round.id) setRound({ ...round, id });
    else restart();
    return null;
  }

  const isCreating = path !== NOTICE_PAGES.edit;
  const onFinished = isCreating ? () => setSearch('') : restart;
  if (id && id !== round.born)
    return <Stored key={round.count} id={id} onReload={restart} onFinished={onFinished} />;
  if (!isCreating) return <NoticePicker page="edit" />;
  return (
    <Workspace
      key={round.count}
      onCreated={(born) => {
        setRound({ ...round, born });
        setSearch(`?id=${born}`);
      }}
      onReload={restart}
      onFinished={onFinished}
    />
  );
}
