import { versionsOf } from '@qmc/records/contract';
import { useActions } from '@qmc/records/web';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import {
  FULL_HEIGHT,
  LinkButton,
  LoadFailed,
  Muted,
  Nothing,
  Pane,
  Panel,
  Panes,
  SearchBox,
  useBusy,
  useParameter,
  Waiting,
} from '@qmc/ui';
import { Button, Flex, Spin } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { invoiceApi, selectQueue, selectReview } from '../../contract';
import { totalOf } from '../amounts';
import { InvoiceActionDialog } from '../invoice/invoice-action-dialog';
import { OriginalViewer } from '../original/original-viewer';
import { InvoiceFacts } from '../review/invoice-facts';
import { QueueList } from './queue-list';
import type { Queued } from './queue-list';
import { useQueueKeys } from './use-queue-keys';

const SHOWN = 100;

export default function AuditQueue(): ReactNode {
  const call = useCall();
  const { success, failure } = useFeedback();
  const [keyword = '', setKeyword] = useParameter('keyword');
  const queue = useQuery(selectQueue, { keyword, size: SHOWN }, { quiet: true });
  const rows = queue.data?.content ?? [];
  // By id while that invoice is there, and then whichever has taken its place.
  const [place, setPlace] = useState<{ id?: string; index: number }>({ index: 0 });
  const found = rows.findIndex((row) => row.invoice.id === place.id);
  const index = found >= 0 ? found : Math.min(place.index, rows.length - 1);
  const current = rows[index];
  const id = current?.invoice.id;
  if (id && (id !== place.id || index !== place.index)) setPlace({ id, index });

  const detail = useQuery(selectReview, { id: id ?? '' }, { skip: !id, quiet: true });
  // Only what is on the screen can be decided.
  const review = detail.current && detail.data?.invoice.status === 'pending' ? detail.data : undefined;
  const [ticks, setTicks] = useState<readonly string[]>([]);
  const ticked = rows.filter((row) => ticks.includes(row.invoice.id));
  const { ask, element: dialog } = useActions(invoiceApi, undefined, InvoiceActionDialog);
  const [busy, alone] = useBusy();

  const choose = (to: number): void => rows[to] && setPlace({ id: rows[to].invoice.id, index: to });
  const tick = (one: string): void =>
    setTicks(ticks.includes(one) ? ticks.filter((each) => each !== one) : [...ticks, one]);
  const approve = (): void =>
    alone(async () => {
      if (!review || detail.loading) return;
      await call(invoiceApi.actions.approve, { records: versionsOf([review.invoice]) });
      success(`已通过发票“${review.invoice.number}”`);
    });
  const askAbout = (verb: 'reject' | 'verify') => (): void => review && ask(verb, [review.invoice]);
  const askAboutAll = (verb: 'approve' | 'reject', chosen: readonly Queued[]): void => {
    const fit = chosen.filter((row) => row.invoice.allowed.actions?.includes(verb));
    const records = fit.map((row) => row.invoice);
    const doubted = fit.filter(({ warnings }) => warnings.length > 0).length;
    const outcome = [
      `价税合计 ${totalOf(records.map(({ gross }) => gross))} 元`,
      doubted > 0 && `其中 ${doubted} 张有提醒`,
      fit.length < chosen.length && `另有 ${chosen.length - fit.length} 张查验不符或有其他问题，不会通过`,
    ];
    if (fit.length > 0) ask(verb, records, { effect: `${outcome.filter(Boolean).join('，')}。` });
    else failure(chosen[0]?.invoice.allowed.obstacles?.[verb] ?? '所选的发票现在不能通过');
  };
  const askAboutTicked = (verb: 'approve' | 'reject') => (): void => askAboutAll(verb, ticked);
  // A key is easily pressed once too often, so it asks before it passes over a warning.
  const approveByKey = (): void => (review?.warnings.length ? askAboutAll('approve', [review]) : approve());
  useQueueKeys(
    {
      ArrowDown: () => choose(index + 1),
      ArrowUp: () => choose(index - 1),
      KeyA: ticked.length > 0 ? askAboutTicked('approve') : approveByKey,
      KeyR: ticked.length > 0 ? askAboutTicked('reject') : askAbout('reject'),
      KeyV: askAbout('verify'),
      KeyX: () => id && tick(id),
    },
    !dialog,
  );

  const total = queue.data?.totalElements ?? 0;
  const clean = rows.filter(({ warnings }) => warnings.length === 0).map((row) => row.invoice.id);
  const batch =
    ticked.length > 0 ? (
      <Flex gap={8} align="center" role="group" aria-label="批量操作">
        <Button onClick={askAboutTicked('approve')}>通过 {ticked.length} 张</Button>
        <Button danger onClick={askAboutTicked('reject')}>
          驳回
        </Button>
        <LinkButton onClick={() => setTicks([])}>取消</LinkButton>
      </Flex>
    ) : (
      <Button block disabled={clean.length === 0} onClick={() => setTicks(clean)}>
        选择没有提醒的 {clean.length} 张
      </Button>
    );
  const decisions = (
    <Flex gap={8} justify="end">
      <Button
        disabled={!review}
        aria-keyshortcuts="V"
        style={{ marginInlineEnd: 'auto' }}
        onClick={askAbout('verify')}
      >
        登记查验
      </Button>
      <Button danger disabled={!review} aria-keyshortcuts="R" onClick={askAbout('reject')}>
        驳回
      </Button>
      <Button type="primary" disabled={!review} loading={busy} aria-keyshortcuts="A" onClick={approve}>
        通过
      </Button>
    </Flex>
  );
  const waiting = detail.error ? (
    <LoadFailed what="发票" cause={detail.error.msg} onRetry={detail.refetch} />
  ) : (
    <Spin delay={300} />
  );

  return (
    <Flex vertical gap={12} style={FULL_HEIGHT}>
      {dialog}
      <Panel style={{ padding: 12 }}>
        <Flex gap={12} wrap align="center">
          <SearchBox keyword={keyword} hint="号码、销售方或报销人" onSearch={setKeyword} />
          <span role="status" style={{ marginInlineEnd: 'auto' }}>
            {queue.data &&
              `待审核 ${total} 张${total > rows.length ? `，先列出最早的 ${rows.length} 张` : ''}`}
          </span>
          <span style={{ display: 'var(--keyboard-hints)' }}>
            <Muted>键盘：↑ ↓ 切换，A 通过，R 驳回，V 登记查验，X 勾选</Muted>
          </span>
        </Flex>
      </Panel>
      {queue.error && <LoadFailed what="待审核的发票" cause={queue.error.msg} onRetry={queue.refetch} />}
      {!queue.data && !queue.error && <Waiting />}
      {queue.data && !current && (
        <Panel>
          <Nothing
            text={
              keyword
                ? '没有符合条件的发票，请换个关键词'
                : '没有待您审核的发票。您自己的和您录入的发票由其他审核人处理'
            }
          />
        </Panel>
      )}
      {current && (
        <Panes>
          <Pane label="待审核的发票" flex="0 1 250px" footer={batch}>
            <QueueList rows={rows} current={current} ticked={ticks} onChoose={choose} onTick={tick} />
          </Pane>
          <Pane label="原件" flex="3 1 440px">
            {review && <OriginalViewer key={id} originals={review.originals} />}
          </Pane>
          <Pane label="发票信息" flex="1 1 310px" footer={decisions}>
            {review ? <InvoiceFacts review={review} /> : waiting}
          </Pane>
        </Panes>
      )}
    </Flex>
  );
}
