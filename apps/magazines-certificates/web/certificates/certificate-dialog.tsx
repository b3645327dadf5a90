import { today } from '@qmc/contract';
import { OPEN_PARAMETER } from '@qmc/records/contract';
import { ActionDialog, FieldItem } from '@qmc/records/web';
import type { ActionDialogProps, ActionForm } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { useParameter } from '@qmc/ui';
import type { ReactNode } from 'react';
import { certificateApi, eligibleChoices, levelsBeyond, nextWindow, schemeApi } from '../../contract';
import { certificate } from '../../contract';
import type { Certificate } from '../../contract';
import { LevelField } from '../level-field';
import { RecordLink } from '../record-link';
import { TermFields } from './issue-dialog';

function auditEffect(record: Certificate): string {
  const due = nextWindow(record, record.lastAuditOn);
  const period = due
    ? `下一次监督应在 ${due.opensOn} 至 ${due.dueOn} 进行，更早的审核只记录，不抵这一次`
    : '本周期已没有待做的监督审核';
  return `${period}。不通过的审核不改变证书状态，需要时请暂停或撤销。`;
}

function DowngradeFields({ record }: { record: Certificate }): ReactNode {
  const { data: rules, error } = useQuery(schemeApi.detail, { id: record.schemeId }, { quiet: true });
  const api = {
    ...certificateApi,
    type: { ...certificate, fields: certificate.actions.downgrade.input },
    sources: eligibleChoices,
  };
  return (
    <>
      <LevelField
        first
        levels={rules && levelsBeyond(rules, record.level, 'downgrade')}
        whyEmpty={error?.msg ?? '加载中…'}
      />
      <FieldItem api={api} name="agencyId" base={record} />
      <FieldItem api={api} name="evaluatorId" base={record} />
      <FieldItem api={api} name="reason" />
    </>
  );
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
    upgrade: {
      effect: `现为${level}。新证书使用新编号和新的有效期，原证书随即失效。`,
      initialValues: { scope, ...assessors, issuedOn: today(), reason: '升级评估通过' },
      fields: <TermFields previous={record} isUpgrade />,
      onDone,
    },
    downgrade: {
      effect: `现为${level}。新证书使用新编号，有效期仍至 ${expiresOn}；原证书随即失效。`,
      initialValues: assessors,
      fields: <DowngradeFields record={record} />,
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
