import { isErrorBody } from '@qmc/contract';
import type { RecordCall } from '@qmc/records/contract';
import { useCall } from '@qmc/shared/host';
import { Callout, Muted, newDraftId, SHOWN_IN_DIALOG, useBusy } from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { ChannelName, DispatchPreview } from '../../../contract';
import { ConfirmDialog } from './confirm-dialog';

interface Props<Draft> {
  channel: ChannelName;
  api: {
    preview: RecordCall<Draft, DispatchPreview>;
    send: RecordCall<Draft & { requestKey: string; expected?: number }, { id: string }>;
  };
  draft: Draft;
  /** What the user has yet to do, as far as the form can tell. */
  missing: string | undefined;
  note: string;
  onSent: (id: string) => void;
}

/** Checks a message, shows what it would do, and sends it once. */
export function SendBar<Draft>({ channel, api, draft, missing, note, onSent }: Props<Draft>): ReactNode {
  const call = useCall();
  const [busy, alone] = useBusy();
  const [checked, setChecked] = useState<{ draft: Draft; preview: DispatchPreview }>();
  const [refusal, setRefusal] = useState<{ text: string; of: string }>();
  // It outlives the dialog: a send whose answer was lost may have been queued, and must not be again.
  const [requestKey, setRequestKey] = useState(newDraftId);
  const now = JSON.stringify(draft);

  async function check(): Promise<void> {
    setRefusal(missing === undefined ? undefined : { text: missing, of: now });
    if (missing !== undefined) return;
    try {
      setChecked({ draft, preview: await call(api.preview, draft, SHOWN_IN_DIALOG) });
    } catch (error) {
      if (!isErrorBody(error) || !SHOWN_IN_DIALOG.handles.includes(error.code)) throw error;
      setRefusal({ text: error.msg, of: now });
    }
  }

  async function send(confirmed: Draft, expected: number): Promise<void> {
    try {
      const { id } = await call(api.send, { ...confirmed, requestKey, expected }, SHOWN_IN_DIALOG);
      setChecked(undefined);
      setRequestKey(newDraftId());
      onSent(id);
    } catch (error) {
      if (!isErrorBody(error) || error.data?.reason !== 'duplicate') throw error;
      // The user now knows of the earlier send, and may choose to make this one too.
      setChecked(undefined);
      setRequestKey(newDraftId());
      setRefusal({ text: error.msg, of: now });
    }
  }

  return (
    <Flex gap={12} wrap align="center" style={{ marginTop: 16 }}>
      <Button type="primary" loading={busy} onClick={() => alone(check)}>
        核对并发送
      </Button>
      {refusal?.of === now ? (
        <Callout type="error" style={{ paddingBlock: 3 }} flush>
          {refusal.text}
        </Callout>
      ) : (
        <Muted>{note}</Muted>
      )}
      {checked && (
        <ConfirmDialog
          channel={channel}
          preview={checked.preview}
          onSend={() => send(checked.draft, checked.preview.sendable)}
          onCancel={() => setChecked(undefined)}
        />
      )}
    </Flex>
  );
}
