import { today } from '@qmc/contract';
import { OPEN_PARAMETER } from '@qmc/records/contract';
import { ActionDialog } from '@qmc/records/web';
import type { ActionDialogProps, ActionForm } from '@qmc/records/web';
import { useParameter } from '@qmc/ui';
import type { ReactNode } from 'react';
import { eligibleChoices, nextWindow } from '../../contract';
import type { Certificate, certificate } from '../../contract';
import { RecordLink } from '../record-link';
import { TermFields } from './issue-dialog';

function auditEffect(record: Certificate): string {
  const due = nextWindow(record, record.lastAuditOn);
  const period = due
    ? `下一次监督应在 ${due.opensOn} 至 ${due.dueOn} 进行，更早的审核只记录，不抵这一次`
    : '本周期已没有待做的监督审核';
  return `${period}。不通过的审核不改变证书状态，需要时请暂停或撤销。`;
}

export function CertificateDialog(props: ActionDialogProps<typeof certificate>): ReactNode {
  const [, show] = useParameter(OPEN_PARAMETER);
  const record = props.records[0] as Certificate;
  const { enterpriseId, schemeId, level, scope, agencyId, evaluatorId, holderName, expiresOn, labels } =
    record;
  const assessors = { agencyId, evaluatorId };
  const onDone = (issued: unknown): void => show((issued as Certificate).id);
  const forms: Record<string, ActionForm> = {
    audit: { effect: auditEffect(record), initialValues: assessors },
    renew: {
      effect: `${String(labels.schemeId)}。新证书使用新编号和新的有效期，原证书（有效期至 ${expiresOn}）随即失效。`,
      initialValues: { level, scope, ...assessors, issuedOn: today(), reason: '复评通过' },
      fields: <TermFields previous={record} />,
      onDone,
    },
    reissue: {
      effect:
        labels.enterpriseId === holderName ? (
          <>
            新证书使用企业档案中的名称。要改名，请打开 <RecordLink to="enterprise" from={record} />。
          </>
        ) : (
          `已更名为“${String(labels.enterpriseId)}”。新证书使用新编号，有效期仍至 ${expiresOn}；原证书随即失效。`
        ),
      initialValues: { ...assessors, reason: '企业名称变更' },
      onDone,
    },
    relink: { initialValues: { enterpriseId, schemeId, level } },
  };
  return <ActionDialog {...props} {...forms[props.verb]} api={{ ...props.api, sources: eligibleChoices }} />;
}
