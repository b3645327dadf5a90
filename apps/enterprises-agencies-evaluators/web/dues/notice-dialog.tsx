import { groupYuan } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Callout, DataTable, FormDialog, MessageText, newDraftId, optionsOf, Toned } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Checkbox, Flex, Radio, Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { duesNoticeApi, NOTICE_CHANNELS, NOTICE_KINDS, NOTICE_REPEAT_DAYS } from '../../contract';
import type { ChosenBills, NoticeDraft } from '../../contract';

type Row = OutputOf<typeof duesNoticeApi.preview>['rows'][number];

const COLUMNS: Column<Row>[] = [
  { title: '会员', dataIndex: 'name', ellipsis: true },
  { title: '未缴（元）', width: 110, align: 'right', cell: ({ total }) => groupYuan(total) },
  { title: '联系人', dataIndex: 'person', width: 100, ellipsis: true },
  {
    title: '发往',
    width: 260,
    ellipsis: true,
    cell: ({ address, obstacle }) => (obstacle ? <Toned tone="warning">不发送：{obstacle}</Toned> : address),
  },
];

export function NoticeDialog({
  chosen,
  onClose,
}: {
  chosen: ChosenBills;
  onClose: (sent?: boolean) => void;
}): ReactNode {
  const [draft, setDraft] = useState<NoticeDraft>({
    ...chosen,
    kind: chosen.filters?.status === 'overdue' ? 'reminder' : 'notice',
    channel: 'mail',
  });
  // It outlives a failure: a send whose answer was lost may have been queued, and must not be again.
  const [requestKey] = useState(newDraftId);
  const query = useQuery(duesNoticeApi.preview, draft, { quiet: true });
  const { messages = 0, repeats = 0, templates = [], rows, obstacle, sample } = query.data ?? {};
  const isMail = draft.channel === 'mail';
  const change = (changed: Partial<NoticeDraft>): void => setDraft({ ...draft, ...changed });
  return (
    <FormDialog
      title={`通知${chosen.ids ? '所选' : '列表中'}未缴清的${rows ? ` ${rows.length} 个` : ''}会员`}
      okText={`发送 ${messages} ${isMail ? '封邮件' : '条短信'}`}
      width={860}
      disabled={!query.current || Boolean(query.error ?? obstacle) || messages === 0}
      warning={obstacle ?? undefined}
      edited={false}
      aside={
        repeats > 0 && (
          <Checkbox checked={draft.again} onChange={({ target }) => change({ again: target.checked })}>
            {NOTICE_REPEAT_DAYS} 天内发过的 {repeats} 个也再发一次
          </Checkbox>
        )
      }
      onSubmit={async (_values, call) => {
        await call(duesNoticeApi.send, { ...draft, requestKey, expected: messages }).catch(
          (refusal: unknown) => {
            query.refetch();
            throw refusal;
          },
        );
        return '已开始发送，结果见列表的“上次通知”';
      }}
      onDone={() => onClose(true)}
      onClose={() => onClose()}
    >
      {/* What has been sent cannot be called back, so Enter in a choice does not send. */}
      <Flex
        vertical
        gap={8}
        style={{ minHeight: 400 }}
        onKeyDown={(event) =>
          event.key === 'Enter' && event.target instanceof HTMLInputElement && event.preventDefault()
        }
      >
        <Flex gap="8px 16px" wrap>
          <Radio.Group
            aria-label="通知事项"
            optionType="button"
            options={optionsOf(NOTICE_KINDS)}
            value={draft.kind}
            onChange={({ target }) => change({ kind: target.value as NoticeDraft['kind'] })}
          />
          <Radio.Group
            aria-label="发送方式"
            optionType="button"
            options={optionsOf(NOTICE_CHANNELS)}
            value={draft.channel}
            onChange={({ target }) =>
              change({ channel: target.value as NoticeDraft['channel'], templateId: undefined })
            }
          />
          <Select<string>
            aria-label="模板"
            placeholder={isMail ? '使用默认正文' : '选择短信模板'}
            notFoundContent="还没有模板"
            allowClear
            style={{ width: 240 }}
            value={draft.templateId}
            options={templates.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(templateId) => change({ templateId })}
          />
        </Flex>
        <DataTable
          size="small"
          query={query}
          what="通知名单"
          pageSize={100}
          scroll={{ y: 160 }}
          pagination={{ size: 'small', style: { marginBlock: '8px 0' } }}
          columns={COLUMNS}
          rows={rows}
          empty="没有未缴清的账单"
        />
        <Callout type="warning">{sample?.warning}</Callout>
        {sample && (
          <MessageText label="样例" subject={sample.subject}>
            {sample.body}
          </MessageText>
        )}
      </Flex>
    </FormDialog>
  );
}
