import { HANDED_OUT_PASSWORD_DAYS } from '@qmc/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { DEFAULT_TITLE } from '@qmc/shell/contract';
import { DraftOffers, Legible, LoadFailed, Muted, Panel, Waiting } from '@qmc/ui';
import { Button, Flex, Form } from 'antd';
import type { ReactNode } from 'react';
import { loadSettings, SETTING_PERMISSIONS } from '../../contract/settings';
import type { Settings } from '../../contract/settings';
import { LogoField } from './logo-field';
import { SettingField } from './setting-field';
import type { FieldProps } from './setting-field';
import { SETTINGS_DRAFT, useSettingsForm } from './use-settings-form';
import type { Edits } from './use-settings-form';

const SITE: FieldProps[] = [
  { name: 'title', placeholder: DEFAULT_TITLE },
  { name: 'footerTxt', placeholder: '留空则显示默认的版权说明' },
  { name: 'caseNumber', placeholder: '如：京ICP备00000000号' },
  { name: 'caseNumbers', placeholder: '如：京公网安备00000000000000号' },
];
const LOCKOUT: FieldProps[] = [
  { name: 'lockoutFailures', hint: '同一用户名在同一地址输错密码；不影响别处的登录' },
  { name: 'lockoutMinutes' },
];
const SESSIONS: FieldProps[] = [
  { name: 'idleMinutes', hint: '页面自动刷新不算操作' },
  { name: 'sessionHours', hint: '缩短后，已经超时的登录会立即退出，包括您自己的' },
  { name: 'allowRemember', hint: '勾选“记住我”的登录保持 1 天，不受上面两项限制' },
];
const PASSWORDS: FieldProps[] = [
  { name: 'passwordLength', hint: '用于以后设置的密码；常见密码一律不能用' },
  { name: 'passwordKinds', hint: '大写字母、小写字母、数字、符号中至少几种' },
  { name: 'passwordDays', hint: `0 为不限，到期后登录时须更换；初始密码 ${HANDED_OUT_PASSWORD_DAYS} 天失效` },
];

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Panel style={{ paddingBottom: 4 }}>
      <h2 style={{ margin: '0 0 12px', fontSize: 16 }}>{title}</h2>
      {children}
    </Panel>
  );
}

function Editor({ settings, logo }: { settings: Settings; logo: string | null }): ReactNode {
  const form = useSettingsForm(settings);
  const canUpdate = useSession().can(SETTING_PERMISSIONS.update.code);
  const fields = (list: FieldProps[]): ReactNode => (
    <Legible when={!canUpdate}>
      {list.map((field) => (
        <SettingField key={field.name} form={form} {...field} />
      ))}
    </Legible>
  );
  return (
    <Form
      aria-label="系统设置"
      disabled={!canUpdate}
      labelCol={{ flex: '120px' }}
      wrapperCol={{ flex: '1 1 0' }}
      onFinish={form.save}
    >
      <DraftOffers<Edits>
        form={SETTINGS_DRAFT}
        onResume={({ value }, drop) => {
          form.resume(value);
          drop();
        }}
      />
      <div
        style={{
          display: 'grid',
          gap: 12,
          gridTemplateColumns: 'repeat(auto-fit, minmax(max(min(440px, 100%), 40%), 1fr))',
        }}
      >
        <Group title="名称与页脚">
          <LogoField logo={logo} />
          {fields(SITE)}
        </Group>
        <Group title="密码规则">{fields(PASSWORDS)}</Group>
        <Group title="登录时长">{fields(SESSIONS)}</Group>
        <Group title="登录锁定">{fields(LOCKOUT)}</Group>
      </div>
      <Panel style={{ position: 'sticky', bottom: 0, marginTop: 12, paddingBlock: 8 }}>
        {canUpdate ? (
          <Flex gap={8} align="center">
            <Button type="primary" htmlType="submit" loading={form.busy} disabled={form.changed === 0}>
              保存
            </Button>
            <Button disabled={form.changed === 0} onClick={form.discard}>
              放弃修改
            </Button>
            {form.changed > 0 && <Muted>{form.changed} 项修改尚未保存</Muted>}
          </Flex>
        ) : (
          <Muted>您可以查看这些设置，但不能修改。</Muted>
        )}
      </Panel>
    </Form>
  );
}

export default function SettingsScreen(): ReactNode {
  const { data, error, refetch } = useQuery(loadSettings, {});
  return (
    <>
      {error && <LoadFailed what="系统设置" cause={error.msg} onRetry={refetch} />}
      {data ? <Editor {...data} /> : !error && <Waiting />}
    </>
  );
}
