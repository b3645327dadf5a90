import { today } from '@qmc/contract';
import type { Tone } from '@qmc/contract';
import { startsFrom } from '@qmc/records/contract';
import type { FieldName } from '@qmc/records/contract';
import { fieldFacts } from '@qmc/records/web';
import { useQuery, useTab } from '@qmc/shared/host';
import { Facts, Line, LinkButton, LoadFailed, Timeline, Toned } from '@qmc/ui';
import type { FactLine } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import {
  certificate,
  EVENT_TONES,
  selectTimeline,
  surveillanceApi,
  windowOfAudit,
  windowsOf,
} from '../../contract';
import type { Certificate } from '../../contract';
import { RecordLink } from '../record-link';

const SHOWN: FieldName<typeof certificate>[] = [
  'holderName',
  'creditCode',
  'schemeId',
  'standard',
  'level',
  'scope',
  'issuedOn',
  'expiresOn',
  'agencyId',
  'evaluatorId',
  'remark',
];
const HEADING = { margin: '0 0 8px', fontSize: 14, fontWeight: 600 };

interface Props {
  record: Certificate;
  onOpen: (id: string) => void;
  onWithdraw: (() => void) | undefined;
}

function AuditPlan({ record }: { record: Certificate }): ReactNode {
  const isRunning = startsFrom(certificate, 'audit', record);
  const search = { filters: { certificateId: record.id, result: 'passed' }, size: 200 };
  const { data } = useQuery(surveillanceApi.selectList, search, { quiet: true });
  const days = data?.content.flatMap(({ auditedOn, previousAuditOn }) => [auditedOn, previousAuditOn]) ?? [];
  const done = [...days, record.lastAuditOn].map((day) => windowOfAudit(record, day ?? '')?.opensOn);
  // A register, or the certificate before a reissue, hands on only its last audit.
  const isWhole = data && ['issued', 'renewed', 'upgraded'].includes(String(record.origin));
  const stateOf = (opensOn: string, dueOn: string): [Tone, string] => {
    if (done.includes(opensOn)) return ['success', '已完成'];
    if (opensOn <= (record.lastAuditOn ?? '')) return isWhole ? ['error', '未进行'] : ['default', '无记录'];
    if (!isRunning) return ['default', '未进行'];
    if (dueOn < today()) return ['error', '已逾期'];
    return opensOn <= today() ? ['warning', '待监督'] : ['default', '未到期'];
  };
  return windowsOf(record).map(({ opensOn, dueOn }, index) => {
    const [tone, state] = stateOf(opensOn, dueOn);
    return (
      <Line key={opensOn} label={`第 ${index + 1} 次监督`}>
        {opensOn} 至 {dueOn}&emsp;<Toned tone={tone}>{state}</Toned>
      </Line>
    );
  });
}

export function CertificateOverview({ record, onOpen, onWithdraw }: Props): ReactNode {
  const { data = [], error, refetch } = useQuery(selectTimeline, { id: record.id }, { quiet: true });
  const { open } = useTab();
  const items = data.map(({ action, label, happenedOn, note, operator, other, address }) => ({
    tone: EVENT_TONES[action] ?? 'default',
    label: address ? <LinkButton onClick={() => open(address)}>{label}</LinkButton> : label,
    aside: `${happenedOn} ${operator ?? ''}`,
    children: (
      <>
        {note}
        {other && (
          <div>
            {action === 'issue' ? '原证书' : '新证书'}{' '}
            <LinkButton onClick={() => onOpen(other.id)}>{other.number}</LinkButton>
          </div>
        )}
      </>
    ),
  }));
  const { schemeName, agencyName, labels } = record;
  const { fields } = certificate;
  const facts: FactLine[] = [
    ...fieldFacts(certificate, record, SHOWN),
    [fields.enterpriseId.label, <RecordLink to="enterprise" from={record} />],
    schemeName !== labels.schemeId && [fields.schemeName.label, schemeName],
    Boolean(agencyName) && agencyName !== labels.agencyId && [fields.agencyName.label, agencyName],
  ];
  return (
    <Flex gap={32} wrap align="start">
      <div style={{ flex: '3 1 320px' }}>
        <Facts facts={facts}>
          <AuditPlan record={record} />
        </Facts>
      </div>
      <section style={{ flex: '2 1 260px' }} aria-label="时间线">
        <h3 style={HEADING}>时间线</h3>
        {error && <LoadFailed what="时间线" cause={error.msg} onRetry={refetch} />}
        <Timeline items={items} />
        {onWithdraw && data.some(({ action }) => action === 'audit') && (
          <LinkButton onClick={onWithdraw}>撤回最后登记的监督审核</LinkButton>
        )}
      </section>
    </Flex>
  );
}
