import { formatMinute } from '@qmc/contract';
import type { OutputOf } from '@qmc/contract';
import { useAction, useCall, useFeedback } from '@qmc/shared/host';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { confirmMove } from '../../contract';
import type { listBackups } from '../../contract';

const SPACED = { marginBottom: 12 };

export function BackupAlerts({ list }: { list: OutputOf<typeof listBackups> }): ReactNode {
  const { heldSince, alert, mayDownload: isAdministrator } = list;
  const call = useCall();
  const { confirm, success } = useFeedback();
  const confirmPlanned = useAction(async (since: string) => {
    const question = {
      title: `${formatMinute(since)} 之后，没有人用过原来的系统？`,
      content: '只有先停机、再备份的迁移才是这样。如果那之后发过证或付过款，请让认证专员和出纳分别核对。',
      okText: '没有人用过',
    };
    if (!(await confirm(question))) return;
    await call(confirmMove, {});
    success('可以发证和付款了');
  });
  return (
    <>
      {heldSince && (
        <Alert
          type="info"
          showIcon
          title={`已从 ${formatMinute(heldSince)} 的备份恢复。发证和付款分别在认证专员和出纳核对之后恢复。`}
          action={
            isAdministrator && <Button onClick={() => confirmPlanned(heldSince)}>这是计划内迁移</Button>
          }
          style={SPACED}
        />
      )}
      {alert && <Alert type="warning" showIcon title={alert} style={SPACED} />}
    </>
  );
}
