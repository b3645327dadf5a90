import { permissionOf } from '@qmc/records/contract';
import { RecordListPage } from '@qmc/records/web';
import { useSession, useTab } from '@qmc/shared/host';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import {
  channelPermission,
  mailTemplate,
  mailTemplateApi,
  SMTP_FIELDS,
  TRIAL_RECIPIENT_FIELD,
} from '../../contract';
import { SEND_PARAMETER } from './channel-api';
import { MailComposer } from './compose/mail-composer';
import { DispatchList } from './log/dispatch-list';
import { ProviderForm } from './provider/provider-form';
import { ProviderNotice } from './provider/provider-notice';
import { Sections } from './sections';

export default function MailCentre(): ReactNode {
  const { can } = useSession();
  const { setSearch } = useTab();
  const maySend = can(channelPermission('mail', 'send'));
  const write = maySend && (
    <Button type="primary" onClick={() => setSearch('?section=compose')}>
      写邮件
    </Button>
  );
  return (
    <Sections
      notice={<ProviderNotice channel="mail" />}
      sections={[
        maySend && {
          key: 'compose',
          label: '写邮件',
          kept: true,
          content: <MailComposer onSent={(id) => setSearch(`?section=log&${SEND_PARAMETER}=${id}`)} />,
        },
        { key: 'log', label: '发件箱', content: <DispatchList channel="mail" start={write} /> },
        can(permissionOf(mailTemplate, 'view')) && {
          key: 'templates',
          label: '模板',
          content: (
            <RecordListPage
              api={mailTemplateApi}
              searchHint="模板名称或主题"
              columns={['name', 'subject', 'body']}
              form={[{ fields: ['name', 'subject', 'body'] }]}
            />
          ),
        },
        can(channelPermission('mail', 'configure')) && {
          key: 'settings',
          label: '发信设置',
          kept: true,
          content: (
            <ProviderForm
              channel="mail"
              fields={SMTP_FIELDS}
              trialFields={{ to: TRIAL_RECIPIENT_FIELD }}
              defaults={{ port: 465, security: 'tls', timeoutSeconds: 30 }}
              secret={{ label: '密码或授权码', after: 'user' }}
              note="SSL/TLS 通常用 465 端口，STARTTLS 用 587。改了服务器、端口、加密方式或账号，须重新输入密码。"
            />
          ),
        },
      ]}
    />
  );
}
