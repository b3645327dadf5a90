import { DRAFT_NOTICES, noticePage } from '@qmc/notices-banners/contract';
import type { Drafted, DraftNoticeCall } from '@qmc/notices-banners/contract';
import { useSession, useTab } from '@qmc/shared/host';
import { Callout, Dialog, useWrite } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { Button } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';

interface NoticeDrafting {
  /** None for a user who may not write notices. */
  of: (id: string) => RowAction[];
  element: ReactNode;
}

/** Drafts the notice of a record's publicity and opens it. If the record has one already, the user chooses. */
export function useNoticeDrafting(operation: DraftNoticeCall): NoticeDrafting {
  const { can } = useSession();
  const { open } = useTab();
  const { write, busy } = useWrite();
  const [found, setFound] = useState<Drafted & { id: string }>();

  const draft = (id: string, besides?: string): void =>
    write(
      operation,
      { id, besides },
      {
        done(drafted) {
          setFound(drafted.earlier ? { ...drafted, id } : undefined);
          if (drafted.earlier) return undefined;
          open(noticePage('edit', drafted.noticeId));
          return '已起草。请核对内容和联系方式，选好平台后送审';
        },
      },
    );
  const earlier = found?.earlier?.notice;
  const openEarlier = (noticeId: string): void => {
    setFound(undefined);
    open(noticePage(earlier?.isEditable ? 'edit' : 'detail', noticeId));
  };

  return {
    of: (id) =>
      DRAFT_NOTICES.every((code) => can(code)) ? [{ label: '起草通知', run: () => draft(id) }] : [],
    element: found && (
      <Dialog
        title="这次公示已有通知"
        onCancel={() => setFound(undefined)}
        buttons={
          <>
            {earlier && (
              <Button type="primary" onClick={() => openEarlier(found.noticeId)}>
                打开已有的通知
              </Button>
            )}
            <Button loading={busy} onClick={() => draft(found.id, found.noticeId)}>
              另起草一份
            </Button>
          </>
        }
      >
        <p>{earlier ? `${earlier.title}（${earlier.state}）` : '它不在您可查看的数据范围内。'}</p>
        {found.earlier?.isOutdated && (
          <Callout type="warning">
            公示的内容、日期或附件与起草时不同了。请修改那条通知，或按现在的内容另起草一份。
          </Callout>
        )}
      </Dialog>
    ),
  };
}
