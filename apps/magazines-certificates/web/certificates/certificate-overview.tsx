import { today } from '@qmc/contract';
import type { Tone } from '@qmc/contract';
import { startsFrom } from '@qmc/records/contract';
import type { FieldName } from '@qmc/records/contract';
import { fieldFacts } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { Facts, Line, LinkButton, LoadFailed, Muted, Toned } from '@qmc/ui';
import type { FactLine } from '@qmc/ui';
import { Flex, theme } from 'antd';
import type { ReactNode } from 'react';
import { certificate, selectTimeline, surveillanceApi, windowOfAudit, windowsOf } from '../../contract';
import type { Certificate, TimelineEntry } from '../../contract';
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
const TONES: Record<string, Tone> = {
  issue: 'success',
  resume: 'success',
  audit: 'processing',
  suspend: 'warning',
  revoke: 'error',
};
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
  const isWhole = data && (record.origin === 'issued' || record.origin === 'renewed');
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

function Event({ entry, onOpen }: Pick<Props, 'onOpen'> & { entry: TimelineEntry }): ReactNode {
  const { token } = theme.useToken();
  const { action, label, happenedOn, note, operator, other } = entry;
  return (
    <li>
      <Toned tone={TONES[action] ?? 'default'}>{label}</Toned>&ensp;
      <Muted>
        {happenedOn} {operator}
      </Muted>
      <div
        style={{
          margin: '2px 0 2px 2px',
          padding: '0 0 8px 10px',
          borderLeft: `2px solid ${token.colorSplit}`,
          overflowWrap: 'anywhere',
        }}
      >
        {note}
        {other && (
          <div>
            {action === 'issue' ? '原证书' : '新证书'}{' '}
            <LinkButton onClick={() => onOpen(other.id)}>{other.number}</LinkButton>
          </div>
        )}
      </div>
    </li>
  );
}

export function CertificateOverview({ record, onOpen, onWithdraw }: Props): ReactNode {
  const { data = [], error, refetch } = useQuery(selectTimeline, { id: record.id }, { quiet: true });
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
        <ol style={{ margin: 0, padding: 0, listStyle: 'none' }}>
          {data.map((entry, index) => (
            <Event key={index} entry={entry} onOpen={onOpen} />
          ))}
        </ol>
        {onWithdraw && data.some(({ action }) => action === 'audit') && (
          <LinkButton onClick={onWithdraw}>撤回最后登记的监督审核</LinkButton>
        )}
      </section>
    </Flex>
  );
}
