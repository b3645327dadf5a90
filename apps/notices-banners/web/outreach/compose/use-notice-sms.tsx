import { permissionOf } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { Callout, LinkButton, LoadFailed, useParameter } from '@qmc/ui';
import type { ReactNode } from 'react';
import { NOTICE_PARAMETER, smsFromNotice, smsTemplate, smsTemplateApi, variablesOf } from '../../../contract';
import { textsOfNotice, TITLE_VARIABLE } from './ready-texts';
import type { ReadyText } from './ready-texts';

interface NoticeSms {
  ready: ReadyText[];
  /** The first with a variable for the title. */
  template: RecordOf<typeof smsTemplate> | undefined;
  /** Says what of the notice a message leaves out, given its text if it has a template. */
  advice: (message: string | undefined) => ReactNode;
}

/** The notice that the tab's address names, as far as an SMS can tell of it. */
export function useNoticeSms(): NoticeSms {
  const [noticeId = '', setNoticeId] = useParameter(NOTICE_PARAMETER);
  const seesTemplates = useSession().can(permissionOf(smsTemplate, 'view'));
  const { data, current, error, refetch } = useQuery(
    smsFromNotice,
    { noticeId },
    { skip: !noticeId, quiet: true },
  );
  const templates = useQuery(
    smsTemplateApi.selectList,
    { size: 200, sort: [{ field: 'name', order: 'asc' }] },
    { skip: !noticeId || !seesTemplates, quiet: true },
  ).data;
  const facts = noticeId && current && !error ? data : undefined;
  const ready = facts ? textsOfNotice(facts) : [];
  const template =
    facts &&
    templates?.content.find(({ text }) => variablesOf(text).some((name) => TITLE_VARIABLE.test(name)));

  const advice = (message: string | undefined): ReactNode => {
    if (noticeId && error) return <LoadFailed what="通知" cause={error.msg} onRetry={refetch} />;
    if (!facts) return null;
    const left = ready.filter(({ text }) => !message?.includes(text)).map(({ label }) => label);
    const lines = [
      `正在为“${facts.title}”写短信。短信只能套用模板，带不了正文和附件。`,
      message === undefined
        ? templates &&
          '还没有带 ${title} 变量的模板。可以在“短信管理”里登记一个；或另选模板，把变量的来源改为“通知标题”等。'
        : left.length > 0 &&
          `这条短信里没有：${left.join('、')}。模板有合适的变量时，可以在变量的来源里选用。`,
      !facts.address && '这条通知没有网址：对外接口没有开启，或者现在没有平台展示它。',
      message !== undefined && '阿里云限制变量的长度，通常也不允许变量是网址；请先给自己发一条试试。',
    ];
    return (
      <Callout type="info" action={<LinkButton onClick={() => setNoticeId()}>改写别的短信</LinkButton>}>
        {lines.map((line) => line && <div key={line}>{line}</div>)}
      </Callout>
    );
  };
  return { ready, template, advice };
}
