import { permissionOf } from '@qmc/records/contract';
import { RecordListPage } from '@qmc/records/web';
import { useSession, useTab } from '@qmc/shared/host';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import {
  ALIYUN_FIELDS,
  BULK_SMS_PAGE,
  channelPermission,
  smsOptOutApi,
  smsSignatureApi,
  smsTemplateApi,
} from '../../contract';
import { DispatchList } from './log/dispatch-list';
import { ProviderForm } from './provider/provider-form';
import { ProviderNotice } from './provider/provider-notice';
import { Sections } from './sections';

export default function SmsCentre(): ReactNode {
  const { can } = useSession();
  const { open } = useTab();
  const start = can(channelPermission('sms', 'send')) && (
    <Button type="primary" onClick={() => open(BULK_SMS_PAGE)}>
      群发短信
    </Button>
  );
  return (
    <Sections
      notice={<ProviderNotice channel="sms" />}
      sections={[
        { key: 'log', label: '发送记录', content: <DispatchList channel="sms" start={start} /> },
        can(permissionOf(smsTemplateApi.type, 'view')) && {
          key: 'templates',
          label: '模板',
          content: (
            <RecordListPage
              api={smsTemplateApi}
              searchHint="名称、CODE 或内容"
              filters={['signatureId']}
              columns={['name', 'code', 'signatureId', 'text']}
              form={[{ fields: ['name', 'code', 'signatureId', 'text'] }]}
            />
          ),
        },
        can(permissionOf(smsSignatureApi.type, 'view')) && {
          key: 'signatures',
          label: '签名',
          content: (
            <RecordListPage
              api={smsSignatureApi}
              searchHint="签名"
              columns={['name', 'remark']}
              form={[{ fields: ['name', 'remark'] }]}
            />
          ),
        },
        can(permissionOf(smsOptOutApi.type, 'view')) && {
          key: 'opt-outs',
          label: '退订号码',
          content: (
            <RecordListPage
              api={smsOptOutApi}
              searchHint="机主或完整的手机号"
              columns={['name', 'mobile', 'reason']}
              form={[{ fields: ['mobile', 'name', 'reason'] }]}
            />
          ),
        },
        can(channelPermission('sms', 'configure')) && {
          key: 'settings',
          label: '服务设置',
          kept: true,
          content: (
            <ProviderForm
              channel="sms"
              fields={ALIYUN_FIELDS}
              defaults={{ timeoutSeconds: 10 }}
              secret={{ label: 'AccessKey Secret', after: 'accessKeyId' }}
              note="使用阿里云短信服务。测试只查询账户里的签名，不发短信。改了服务地址或 AccessKey ID，须重新输入 Secret。"
            />
          ),
        },
      ]}
    />
  );
}
