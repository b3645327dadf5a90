import type { Tone } from '@qmc/contract';
import { CERTIFICATES_PAGE } from '@qmc/magazines-certificates/contract';
import { recordAddress } from '@qmc/records/contract';
import type { FieldName } from '@qmc/records/contract';
import { fieldFacts } from '@qmc/records/web';
import { useQuery, useSession, useTab } from '@qmc/shared/host';
import { Facts, LinkButton, LoadFailed, StageBar } from '@qmc/ui';
import type { FactLine } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { assessment, selectProgress, STAGES, waitOf } from '../../contract';
import type { Assessment, Step } from '../../contract';
import { CaseTimeline } from './case-timeline';
import { Findings } from './findings';

const SHOWN: FieldName<typeof assessment>[] = [
  'number',
  'schemeId',
  'kind',
  'level',
  'agencyId',
  'appliedOn',
  'review',
];
const IF_KNOWN: FieldName<typeof assessment>[] = [
  'scope',
  'leaderId',
  'memberIds',
  'conclusion',
  'grantedLevel',
  'remark',
];

function Stages({ record, steps }: { record: Assessment; steps: readonly Step[] }): ReactNode {
  const keys = Object.keys(STAGES);
  const stageOf = (status = ''): string | undefined => waitOf(status)?.stage;
  const last = steps.at(-1);
  // One that was withdrawn or broken off stops where it was.
  const stopped = record.status === 'withdrawn' || last?.action === 'abort';
  const current = keys.indexOf(
    stageOf(record.status) ?? (stopped ? (stageOf(last?.status) ?? 'application') : 'decision'),
  );
  const stages = Object.entries(STAGES).map(([stage, label], at) => ({
    label,
    note:
      at === current
        ? record.labels.status
        : at < current && steps.findLast(({ status }) => stageOf(status) === stage)?.endedOn,
  }));
  const tones: Record<string, Tone> = assessment.fields.status.tones;
  return <StageBar stages={stages} current={current} tone={tones[record.status]} />;
}

export function CaseOverview({ record }: { record: Assessment }): ReactNode {
  const { can } = useSession();
  const { open } = useTab();
  const { data, error, refetch } = useQuery(selectProgress, { id: record.id }, { quiet: true });
  const link = (
    label: string,
    resource: string,
    to: { label?: string; address: string } | null | undefined | false,
  ): FactLine =>
    !!to && [
      label,
      can(`${resource}:view`) ? (
        <LinkButton onClick={() => open(to.address)}>{to.label}</LinkButton>
      ) : (
        to.label
      ),
    ];
  const { enterpriseId, certificateId, visitFrom, visitTo, labels } = record;
  const facts: FactLine[] = [
    link('申请企业', 'enterprise', {
      label: labels.enterpriseId,
      address: recordAddress('/enterprise/list', enterpriseId),
    }),
    ...fieldFacts(assessment, record, SHOWN),
    link(
      '所持证书',
      'certificate',
      certificateId !== null && {
        label: labels.certificateId,
        address: recordAddress(CERTIFICATES_PAGE, certificateId),
      },
    ),
    visitFrom !== null && ['现场日期', `${visitFrom} 至 ${visitTo ?? visitFrom}`],
    ...fieldFacts(
      assessment,
      record,
      IF_KNOWN.filter((name) => record[name] !== null),
    ),
    link('通过名单', 'approval', data?.batch),
    link('发出的证书', 'certificate', data?.certificate),
  ];
  return (
    <Flex vertical gap={16}>
      {error && <LoadFailed what="进度" cause={error.msg} onRetry={refetch} />}
      <Stages record={record} steps={data?.steps ?? []} />
      <Findings record={record} />
      <Flex gap={32} wrap align="start">
        <div style={{ flex: '1 1 320px' }}>
          <Facts facts={facts} />
        </div>
        <div style={{ flex: '1 1 380px' }}>
          <CaseTimeline record={record} steps={data?.steps ?? []} />
        </div>
      </Flex>
    </Flex>
  );
}
