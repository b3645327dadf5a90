import type { RecordOf } from '@qmc/records/contract';
import { useUnsavedEdits } from '@qmc/shared/host';
import { MessageText, Muted, Panel, useParameter } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { fillVariables, signedText, smsApi, smsTemplateApi, variablesOf } from '../../contract';
import type { smsTemplate } from '../../contract';
import { SEND_PARAMETER } from './channel-api';
import { Columns, Part } from './compose/part';
import { SendBar } from './compose/send-bar';
import { TemplateSelect } from './compose/template-select';
import { useAddressing } from './compose/use-addressing';
import { useNoticeSms } from './compose/use-notice-sms';
import { DispatchView } from './log/dispatch-view';
import { ProviderNotice } from './provider/provider-notice';

export default function BulkSms(): ReactNode {
  const [sentId, show] = useParameter(SEND_PARAMETER);
  const [picked, setTemplate] = useState<RecordOf<typeof smsTemplate>>();
  const notice = useNoticeSms();
  const template = picked ?? notice.template;
  const addressing = useAddressing('sms', variablesOf(template?.text), notice.ready);
  const isTyped = (text?: string): boolean =>
    Boolean(text) && !notice.ready.some((each) => each.text === text);
  // Numbers are sensitive, so they are kept in no draft.
  useUnsavedEdits(
    !sentId && (addressing.hasRecipients || addressing.input.bindings.some(({ text }) => isTyped(text))),
  );
  if (sentId)
    return <DispatchView key={sentId} channel="sms" id={sentId} back="再发一批" onBack={() => show()} />;

  const common = addressing.input.bindings.flatMap(({ variable, fact, text }) =>
    !fact && text ? [[variable, text] as const] : [],
  );
  const message =
    template && signedText(template.labels.signatureId ?? '', fillVariables(template.text, new Map(common)));
  return (
    <Panel>
      <ProviderNotice channel="sms" />
      {notice.advice(message)}
      <Columns>
        <>
          <Part
            title="内容"
            aside={
              <TemplateSelect
                api={smsTemplateApi}
                placeholder="选择模板"
                chosen={template}
                onChoose={setTemplate}
              />
            }
          >
            {message ? (
              <MessageText label="短信内容">{message}</MessageText>
            ) : (
              <Muted>短信只能用阿里云审核通过的模板发送。模板和签名在“短信管理”里登记。</Muted>
            )}
          </Part>
          {addressing.variables}
        </>
        {addressing.recipients}
      </Columns>
      <SendBar
        channel="sms"
        api={smsApi}
        draft={{ templateId: template?.id ?? '', ...addressing.input }}
        missing={!template ? '请选择模板' : addressing.hasRecipients ? undefined : '请选择或输入收件人'}
        note="下一步显示重复、无效和已退订的号码，以及计费条数"
        onSent={(id) => {
          addressing.clear();
          show(id);
        }}
      />
    </Panel>
  );
}
