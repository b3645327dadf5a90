import { readField } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { CheckedItem, FormDialog, LoadFailed, Muted, Panel, Toned } from '@qmc/ui';
import { Button, Checkbox, Flex, Form, Input, Switch } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { MANAGE_OUTLET, OUTLET_FIELDS, outletApi, SITES_PATH, WEBSITES_PATH } from '../../contract';

type Settings = OutputOf<typeof outletApi.read>;

function OutletDialog({ settings, onClose }: { settings: Settings; onClose: () => void }): ReactNode {
  const item = (name: keyof typeof OUTLET_FIELDS, extra: string, placeholder?: string): ReactNode => (
    <CheckedItem
      name={name}

      extra={extra}
      validateTrigger="onBlur"
      field={OUTLET_FIELDS[name]}
    >
      <Input placeholder={placeholder} />
    </CheckedItem>
  );
  return (
    <FormDialog<Settings>
      title="对外接口"
      initialValues={settings}
      onClose={onClose}
      onSubmit={async (values, call) => {
        const callsPerMinute = Number(readField(OUTLET_FIELDS.callsPerMinute, values.callsPerMinute).value);
        const { enabled } = await call(outletApi.update, { ...values, callsPerMinute });
        return enabled ? '对外接口已开启' : '对外接口已关闭';
      }}
    >
      <Form.Item
        name="enabled"
        label="开启对外接口"
        extra="开启后，任何人不用登录就能读取各平台已发布的内容，也能查询和扫码查验证书。草稿和已撤下的内容不会公开。"
      >
        <Switch />
      </Form.Item>
      {item(
        'address',
        '公众访问本系统的地址，用在分享页、文件的链接和证书的二维码里。不填则链接用访问者所用的地址，证书不印二维码。',
        OUTLET_FIELDS.address.hint,
      )}
      <Form.Item name="directories" label="公开的名录" extra="名录不含任何联系方式和证件号码。">
        <Checkbox.Group
          style={{ flexDirection: 'column', gap: 4 }}
          options={settings.allDirectories.map(({ name, label, hint }) => ({
            value: name,
            label: (
              <>
                {label} <Muted>{hint}</Muted>
              </>
            ),
          }))}
        />
      </Form.Item>
      {item('callsPerMinute', '按 IP 地址计算，图片和文件也算在内。')}
    </FormDialog>
  );
}

/** Whether the platforms can read what is published, and where. */
export function OutletBar(): ReactNode {
  const { can } = useSession();
  const [isOpen, setOpen] = useState(false);
  const { data, error, refetch } = useQuery(outletApi.read, {}, { quiet: true });
  if (error) return <LoadFailed what="对外接口的设置" cause={error.msg} onRetry={refetch} />;
  return (
    <Panel style={{ marginBottom: 12, paddingBlock: 8 }}>
      <Flex gap={12} wrap align="center" style={{ minHeight: 32 }}>
        {data && (
          <>
            <Toned tone={data.enabled ? 'success' : 'warning'}>
              对外接口{data.enabled ? '已开启' : '没有开启'}
            </Toned>
            <Muted>
              {data.enabled
                ? `开通的网站在 ${data.address ?? location.origin}${WEBSITES_PATH}/平台标识/；自建的网站可以从 ${SITES_PATH}/平台标识/notices 等地址读取内容。`
                : `访客还打不开网站，也读不到已发布的内容${can(MANAGE_OUTLET) ? '' : '，请联系管理员'}。`}
            </Muted>
            {can(MANAGE_OUTLET) && (
              <Button style={{ marginInlineStart: 'auto' }} onClick={() => setOpen(true)}>
                设置对外接口
              </Button>
            )}
            {isOpen && <OutletDialog settings={data} onClose={() => setOpen(false)} />}
          </>
        )}
      </Flex>
    </Panel>
  );
}
