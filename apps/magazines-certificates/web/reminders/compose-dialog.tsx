import { useQuery, useTab } from '@qmc/shared/host';
import type { Caller } from '@qmc/shared/host';
import {
  Callout,
  FormDialog,
  LinkButton,
  LoadFailed,
  MessageText,
  Muted,
  newDraftId,
  useDiscardQuestion,
  Waiting,
} from '@qmc/ui';
import { Checkbox, Flex } from 'antd';
import { useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { REMINDER_CHANNELS, reminderApi, REPEAT_DAYS } from '../../contract';
import type { ReminderDraft, ReminderPreview } from '../../contract';
import { RecipientTable } from './recipient-table';
import { WordingInputs } from './wording-inputs';

interface Props {
  /** Which certificates, as it reads before their count. */
  which: string;
  initial: ReminderDraft;
  onSent: (id: string) => void;
  onSends: () => void;
  onSchedule: () => void;
  onClose: () => void;
}

/** Enter in an input submits its form, and what has been sent cannot be called back. */
function keepFromSending(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

function Obstacles({ obstacles }: Pick<ReminderPreview, 'obstacles'>): ReactNode {
  const { open } = useTab();
  return obstacles.map(({ message, address }) => (
    <Callout
      key={message}
      type="warning"
      action={address && <LinkButton onClick={() => open(address)}>去设置</LinkButton>}
      flush
    >
      {message}
    </Callout>
  ));
}

/** Shows what a reminder would do while it is being set up, and sends it once. */
export function ComposeDialog({ which, initial, onSent, onSends, onSchedule, onClose }: Props): ReactNode {
  const [draft, setDraft] = useState(initial);
  // The other choices are a click each, and not worth a question.
  const discard = useDiscardQuestion(draft.bindings?.some(({ fact, text }) => fact ?? text) ?? false);
  // It outlives a failure: a send whose answer was lost may have been queued, and must not be again.
  const [requestKey] = useState(newDraftId);
  const { data, current, error, refetch } = useQuery(reminderApi.preview, draft, { quiet: true });
  const preview = error ? undefined : data;
  const { label, unit } = REMINDER_CHANNELS[draft.channel];
  const { messages = 0, obstacles = [], repeats = 0, sample, billed } = preview ?? {};

  async function send(_values: object, call: Caller): Promise<void> {
    const request = {
      ...draft,
      templateId: preview?.templateId ?? undefined,
      requestKey,
      expected: messages,
    };
    try {
      onSent((await call(reminderApi.send, request)).id);
    } catch (refusal) {
      refetch();
      throw refusal;
    }
  }

  return (
    <FormDialog
      title={`提醒${which}${preview ? ` ${preview.rows.length} 张` : ''}证书的持证企业`}
      okText={`发送 ${messages} ${unit}${label}`}
      width={960}
      disabled={!current || messages === 0 || obstacles.length > 0}
      aside={
        <Flex gap={16}>
          <LinkButton onClick={() => discard(onSends)}>提醒记录</LinkButton>
          <LinkButton onClick={() => discard(onSchedule)}>定时提醒</LinkButton>
        </Flex>
      }
      edited={false}
      onSubmit={send}
      onClose={() => discard(onClose)}
    >
      <Flex vertical gap={8} style={{ minHeight: 420 }} onKeyDown={keepFromSending}>
        <WordingInputs draft={draft} preview={data} onChange={setDraft} />
        {error && <LoadFailed what="提醒名单" cause={error.msg} onRetry={refetch} />}
        {!preview && !error && <Waiting />}
        <Obstacles obstacles={obstacles} />
        {repeats > 0 && (
          <Callout
            type="warning"
            action={
              <Checkbox
                checked={draft.again}
                onChange={({ target }) => setDraft({ ...draft, again: target.checked })}
              >
                仍然发送
              </Checkbox>
            }
            flush
          >{`有 ${repeats} 张证书在 ${REPEAT_DAYS} 天内已提醒过，${draft.again ? '这次会重复提醒' : '这次不再发送'}`}</Callout>
        )}
        {preview && <RecipientTable key={draft.kind + draft.channel} draft={draft} rows={preview.rows} />}
        <Callout type="warning">{sample?.warning}</Callout>
        {sample && (
          <>
            <Muted>
              样例：发给 {sample.name} {sample.address}
              {typeof billed === 'number' && `；全部短信共计费 ${billed} 条`}
            </Muted>
            <MessageText label="样例" subject={sample.subject}>
              {sample.body}
            </MessageText>
          </>
        )}
      </Flex>
    </FormDialog>
  );
}
