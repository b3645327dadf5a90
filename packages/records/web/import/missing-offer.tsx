import { Muted, useWrite } from '@qmc/ui';
import { Alert, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { StepProps } from './step';

/** Names the records that rows refer to in vain, and offers to create them. The file is then checked again. */
export function MissingOffer({
  api,
  current: { id, missing, createMissing },
  onReply,
}: StepProps): ReactNode {
  const { write, busy } = useWrite();
  if (missing.length === 0) return null;
  const lines = missing.map(({ resource, label, count, titles, allowed }) => (
    <div key={resource}>
      <b>
        {count} 个{label}
      </b>
      不在系统中{!allowed && '（您没有新增的权限）'}：{titles.join('、')}
      {count > titles.length && ' 等'}
    </div>
  ));
  const offer = missing.some(({ allowed }) => allowed) && (
    <div style={{ marginTop: 8 }}>
      <Checkbox
        checked={createMissing}
        disabled={busy}
        onChange={({ target }) =>
          write(api.checkImport, { id, createMissing: target.checked }, { done: onReply })
        }
      >
        同时新增缺少的记录
      </Checkbox>
      <Muted>请先确认不是写错了名称。新增的只有名称和代码，其余内容请事后补全。</Muted>
    </div>
  );
  return (
    <Alert
      role="group"
      aria-label="缺少的记录"
      type="info"
      style={{ marginTop: 8 }}
      title={
        <>
          {lines}
          {offer}
        </>
      }
    />
  );
}
