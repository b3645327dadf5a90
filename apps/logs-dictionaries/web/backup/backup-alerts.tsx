import { formatMinute } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { Callout, useWrite } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { confirmMove } from '../../contract';
import type { listBackups } from '../../contract';

export function BackupAlerts({ list }: { list: OutputOf<typeof listBackups> }): ReactNode {
  const { heldSince, alert, mayDownload: isAdministrator } = list;
  const { write } = useWrite();
  const confirmPlanned = (since: string): void => {
    const ask = {
      title: `${formatMinute(since)} 之后，没有人用过原来的系统？`,
      content: '只有先停机、再备份的迁移才是这样。如果那之后发过证或付过款，请让认证专员和出纳分别核对。',
      okText: '没有人用过',
    };
    write(confirmMove, {}, { ask, done: '可以发证和付款了' });
  };
  return (
    <>
      {heldSince && (
        <Callout
          type="info"
          action={
            isAdministrator && <Button onClick={() => confirmPlanned(heldSince)}>这是计划内迁移</Button>
          }
        >{`已从 ${formatMinute(heldSince)} 的备份恢复。发证和付款分别在认证专员和出纳核对之后恢复。`}</Callout>
      )}
      <Callout type="warning">{alert}</Callout>
    </>
  );
}
