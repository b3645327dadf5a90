import { OPEN_PARAMETER, permissionOf, writeListAddress } from '@qmc/records/contract';
import { useQuery, useSession, useTab } from '@qmc/shared/host';
import { LinkButton, Muted } from '@qmc/ui';
import { Button, Flex, theme } from 'antd';
import type { ReactNode } from 'react';
import {
  approvalBatch,
  BATCHES_PAGE,
  certificate,
  CERTIFICATES_PAGE,
  draftBatchNotice,
  objectionApi,
} from '../../contract';
import type { Batch } from '../../contract';
import { usePrinting } from '../printing/use-printing';
import { useNoticeDrafting } from '../use-notice-drafting';
import { BatchStages, useNeedsSignOff } from './batch-stages';
import type { ApprovalActions } from './use-approval-actions';

function nextStep(
  { status, publicityTo, signedOn, issuedOn, labels }: Batch,
  openObjections: number,
  needsSignOff: boolean,
): string | undefined {
  const objections = openObjections > 0 ? `还有 ${openObjections} 条异议要处理。` : '';
  const signature = signedOn ? `${labels.signedBy ?? ''}已于 ${signedOn} 签发，` : '';
  return {
    draft: '添加或导入企业，核对无误后开始公示。',
    publicity: `${objections}名单已冻结，${String(publicityTo)} 过后可以结束公示。`,
    ended: objections || '公示期已满，可以结束公示。',
    finished:
      needsSignOff && !signedOn
        ? `公示已结束，等待${labels.preparedBy ? `${labels.preparedBy}以外的人` : ''}签发。`
        : `${signature}可以发证。`,
    issued: `${signature}已于 ${String(issuedOn)} 发证。`,
  }[status];
}

/** Where a batch stands, and what can be done with it next. */
export function BatchPanel({ batch, actions }: { batch: Batch; actions: ApprovalActions }): ReactNode {
  const { id, name, labels, status, publicityFrom, publicityTo, allowed } = batch;
  const { token } = theme.useToken();
  const { can } = useSession();
  const { open } = useTab();
  const needsSignOff = useNeedsSignOff();
  const printing = usePrinting();
  const drafting = useNoticeDrafting(draftBatchNotice);
  const print =
    status === 'issued' && printing.action({ filters: { batchId: id } }, batch.name, '打印本批证书');
  const count = (more: object): { size: number; filters: Record<string, string> } => ({
    size: 1,
    filters: { batchId: id, ...more },
  });
  const all = useQuery(objectionApi.selectList, count({}), { quiet: true }).data?.totalElements ?? 0;
  const unsettled =
    useQuery(objectionApi.selectList, count({ status: 'open' }), { quiet: true }).data?.totalElements ?? 0;

  const surface = {
    marginBottom: 8,
    padding: '8px 12px',
    borderRadius: token.borderRadius,
    background: token.colorFillAlter,
  };
  return (
    <Flex gap={8} wrap align="center" justify="space-between" role="region" aria-label="批次" style={surface}>
      <div style={{ flex: '1 1 360px', overflowWrap: 'anywhere' }}>
        <Flex gap="0 12px" wrap align="baseline">
          <b>{name}</b>

          <LinkButton onClick={() => open(`${BATCHES_PAGE}?${OPEN_PARAMETER}=${id}`)}>附件与历史</LinkButton>
        </Flex>
        <Muted>
          {labels.schemeId}
          {publicityFrom && `，公示期 ${publicityFrom} 至 ${String(publicityTo)}`}。
          {nextStep(batch, unsettled, needsSignOff)}
        </Muted>
      </div>
      <Flex gap={8} wrap>
        {status === 'draft' && allowed.update && can(permissionOf(approvalBatch, 'add')) && (
          <Button onClick={() => actions.enter(batch)}>添加企业</Button>
        )}
        {(status !== 'draft' || all > 0) && (
          <Button onClick={() => actions.showObjections(batch)}>异议（{all}）</Button>
        )}
        {status === 'publicity' &&
          drafting.of(id).map(({ label, run }) => (
            <Button key={label} onClick={run}>
              {label}
            </Button>
          ))}
        {actions.ofBatch([batch]).map(({ verb, label, danger, run }) => (
          <Button
            key={verb}
            type={danger || (verb === 'issue' && needsSignOff && !batch.signedOn) ? 'default' : 'primary'}
            onClick={run}
          >
            {label}
          </Button>
        ))}
        {status === 'issued' && can(permissionOf(certificate, 'view')) && (
          <Button onClick={() => open(CERTIFICATES_PAGE + writeListAddress({ filters: { batchId: id } }))}>
            查看本批证书
          </Button>
        )}
        {print && (
          <Button type="primary" onClick={print.run}>
            {print.label}
          </Button>
        )}
      </Flex>
      <div style={{ flexBasis: '100%' }}>
        <BatchStages batch={batch} needsSignOff={needsSignOff} />
      </div>
      {printing.element}
      {drafting.element}
    </Flex>
  );
}
