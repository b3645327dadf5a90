import { formatMinute } from '@qmc/contract';
import { FormDialog, Muted } from '@qmc/ui';
import { Checkbox, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { reconcileCertificates } from '../../contract';
import type { CertificateHold } from '../../contract';

const CHECKS = [
  '备份之后的暂停、恢复、撤销、注销和监督审核，已在列表中重新登记，或者没有',
  '备份之后发出和换发的证书，已用“导入”按原编号和原企业名称补录，或者没有',
];

export function ReconcileDialog({
  hold,
  onClose,
}: {
  hold: CertificateHold;
  onClose: () => void;
}): ReactNode {
  return (
    <FormDialog<{ last?: (string | undefined)[] }>
      title="恢复后核对证书"
      okText="完成核对"
      width={620}
      onClose={onClose}
      onSubmit={async ({ last = [] }, call) => {
        const series = hold.series.flatMap(({ first }, index) => {
          const typed = last[index]?.trim();
          return typed ? { first, last: typed } : [];
        });
        await call(reconcileCertificates, { series });
        return '已完成核对，可以发证了';
      }}
    >
      <Form.Item
        name="checked"
        rules={[
          {
            required: true,
            type: 'array',
            len: CHECKS.length,
            message: '请先关闭这里，补录完再来勾选这两项',
          },
        ]}
        validateTrigger={[]}
        extra="补录的证书，纸上的二维码照常可用；它换下的旧证书会在完成时记为已换证。"
      >
        <Checkbox.Group options={CHECKS} style={{ flexDirection: 'column', gap: 4 }} />
      </Form.Item>
      <p style={{ marginTop: 0 }}>
        请对照 {formatMinute(hold.since)}{' '}
        之后的存根、邮件和打印件，填写实际发出的最后一个编号，新证书从它之后编号。此后没有发过的留空。
      </p>
      {hold.series.map(({ first, schemeName, last }, index) => (
        <Form.Item
          key={first}
          name={['last', index]}
          label={
            <span>
              {schemeName} <Muted>{last ? `系统中最后是 ${last}` : `系统中还没有 ${first}`}</Muted>
            </span>
          }
          style={{ marginBottom: 12 }}
        >
          <Input />
        </Form.Item>
      ))}
    </FormDialog>
  );
}
