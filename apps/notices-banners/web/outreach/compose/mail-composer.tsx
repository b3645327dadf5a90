import { readField } from '@qmc/contract';
import type { RecordOf } from '@qmc/records/contract';
import { useAction, useCall, useDraft, useFeedback, useUnsavedEdits } from '@qmc/shared/host';
import { Callout, DraftOffers, newDraftId, Panel, useParameter } from '@qmc/ui';
import { Input } from 'antd';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import {
  mailApi,
  mailFromNotice,
  mailTemplate,
  mailTemplateApi,
  NOTICE_PARAMETER,
  variablesOf,
} from '../../../contract';
import { Columns, Part } from './part';
import { SendBar } from './send-bar';
import { TemplateSelect } from './template-select';
import { useAddressing } from './use-addressing';
import { useMailAttachments } from './use-mail-attachments';

const FORM = 'mail';

interface Text {
  subject: string;
  body: string;
}

/** What survives a reload. Of the rest, only the names do. */
type Kept = Text & { typed: string; others: string };

const BLANK: Text = { subject: '', body: '' };

export function MailComposer({ onSent }: { onSent: (id: string) => void }): ReactNode {
  const call = useCall();
  const { confirm } = useFeedback();
  const [text, setText] = useState(BLANK);
  const { subject, body } = text;
  const addressing = useAddressing('mail', variablesOf(subject, body));
  const { typed, groups, list } = addressing.chosen;
  const attachments = useMailAttachments();
  const others = [
    ...attachments.names.map((name) => `附件“${name}”`),
    ...groups.map(({ description }) => `收件人“${description}”`),
    ...(list ? ['上传的名单'] : []),
  ].join('、');
  const [lost, setLost] = useState('');
  const written = subject !== '' || body !== '';
  useUnsavedEdits(written || addressing.hasRecipients || attachments.ids.length > 0);

  const [draftId, setDraftId] = useState(newDraftId);
  const draft = useDraft(FORM, draftId);
  const keep = useEffectEvent((kept: Kept) => (written ? draft.keep(subject || '邮件', kept) : draft.drop()));
  useEffect(() => keep({ subject, body, typed, others }), [subject, body, typed, others]);

  const [noticeId, setNoticeId] = useParameter(NOTICE_PARAMETER);
  const [remarks, setRemarks] = useState<string[]>();
  const fill = useAction(async (id: string) => {
    // Taken once: from here on the text is the user's, and a reload offers their draft.
    setNoticeId();
    const question = { title: '用这条通知替换已写的主题、正文和附件？', okText: '替换' };
    if ((written || attachments.ids.length > 0) && !(await confirm(question))) return;
    const mail = await call(mailFromNotice, { noticeId: id });
    setText({ subject: mail.subject, body: mail.body });
    attachments.replace(mail.attachments);
    setRemarks(mail.remarks);
    setLost('');
  });
  const arrive = useEffectEvent(fill);
  useEffect(() => {
    if (noticeId) arrive(noticeId);
  }, [noticeId]);

  const apply = useAction(async (template: RecordOf<typeof mailTemplate>) => {
    const question = { title: `用“${template.name}”替换已写的主题和正文？`, okText: '替换' };
    if (written && !(await confirm(question))) return;
    setText({ subject: template.subject, body: template.body });
    setRemarks(undefined);
  });
  const missing = [
    readField(mailTemplate.fields.subject, subject).problem,
    readField(mailTemplate.fields.body, body).problem,
    !addressing.hasRecipients && '请选择或输入收件人',
    attachments.uploading && '请等附件上传完',
  ].find((problem) => typeof problem === 'string');

  return (
    <Panel>
      <DraftOffers<Kept>
        form={FORM}
        onResume={({ id, value }) => {
          // What was being written stays behind as a draft of its own.
          setDraftId(id);
          setText({ subject: value.subject, body: value.body });
          addressing.setChosen((now) => ({ ...now, typed: value.typed }));
          setLost(value.others);
          setRemarks(undefined);
        }}
      />
      {lost && <Callout type="warning">{`草稿不保存这些，请重新添加：${lost}`}</Callout>}
      {remarks && (
        <Callout type={remarks.length > 0 ? 'warning' : 'info'}>
          已按通知最后发布的内容填好，请选择收件人。{remarks}
        </Callout>
      )}
      <Columns>
        <Part
          title="内容"
          aside={<TemplateSelect api={mailTemplateApi} placeholder="套用模板" onChoose={apply} />}
        >
          <Input
            aria-label="主题"
            placeholder="主题"
            value={subject}
            onChange={({ target }) => setText({ body, subject: target.value })}
          />
          <Input.TextArea
            aria-label="正文"
            placeholder={`正文，以纯文本发送。${mailTemplate.fields.body.hint}`}
            rows={10}
            value={body}
            onChange={({ target }) => setText({ subject, body: target.value })}
          />
          {attachments.element}
        </Part>
        <>
          {addressing.recipients}
          {addressing.variables}
        </>
      </Columns>
      <SendBar
        channel="mail"
        api={mailApi}
        draft={{ ...text, ...addressing.input, attachmentIds: attachments.ids }}
        missing={missing}
        note="每个收件人单独收到一封，看不到其他人"
        onSent={(id) => {
          setText(BLANK);
          setLost('');
          addressing.clear();
          attachments.replace([]);
          setRemarks(undefined);
          onSent(id);
        }}
      />
    </Panel>
  );
}
