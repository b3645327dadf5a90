import { datedFileName } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { fieldFacts } from '@qmc/records/web';
import { useDownload, useQuery, useSession } from '@qmc/shared/host';
import { Facts, LinkButton, LoadFailed, Muted, PLAIN_LIST, Section, StageBar, Toned, useBusy } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import {
  COMMENT_SHEET,
  daysOf,
  exportComments,
  groupStandard,
  selectProgress,
  STAGES,
  standardCommentApi,
} from '../../contract';
import type { GroupStandard, StandardProgress } from '../../contract';
import { PeriodState } from './period-state';

const SHOWN = [
  'projectNumber',
  'kind',
  'drafters',
  'branchId',
  'summary',
  'contactName',
  'contactPhone',
  'contactEmail',
  'standardNumber',
  'publishedOn',
  'effectiveOn',
  'replaces',
  'remark',
] as const;

function Stages({
  project,
  steps,
}: {
  project: GroupStandard;
  steps: StandardProgress['stages'];
}): ReactNode {
  const current = Object.keys(STAGES).indexOf(project.status);
  const stages = Object.entries(STAGES).map(([stage, label], at) => {
    // What lies ahead again after a return has no date, and a project that was ended never reached some stages.
    const taken = steps.filter((step) => step.stage === stage).at(-1)?.happenedOn;
    // An imported standard has its day of publication, and no steps.
    const day = at > current ? undefined : (taken ?? (stage === 'published' ? project.publishedOn : null));
    return { label, note: day, isSkipped: at > 0 && !day };
  });
  return (
    <StageBar stages={stages} current={current} tone={project.status === 'abolished' ? 'error' : undefined} />
  );
}

function Comments({ id, name }: GroupStandard): ReactNode {
  const download = useDownload();
  const [busy, alone] = useBusy();
  const mayExport = useSession().can(permissionOf(groupStandard, 'export'));
  const { selectList } = standardCommentApi;
  const all = useQuery(selectList, { size: 1, filters: { standardId: id } }).data?.totalElements;
  const filters = { standardId: id, handling: { blank: true } } as const;
  const waiting = useQuery(selectList, { size: 1, filters }).data?.totalElements;
  if (!all) return all === 0 && <Muted>还没有登记意见</Muted>;
  const fileName = datedFileName(`${name}-${COMMENT_SHEET}`, 'xlsx');
  return (
    <Flex gap="4px 12px" wrap>
      <span>共 {all} 条</span>
      {waiting !== undefined && (
        <Toned tone={waiting ? 'warning' : 'success'}>{waiting ? `${waiting} 条待处理` : '都已处理'}</Toned>
      )}
      {mayExport && (
        <LinkButton onClick={() => alone(() => download(exportComments, { id }, fileName))}>
          {busy ? '正在导出…' : `导出${COMMENT_SHEET}`}
        </LinkButton>
      )}
    </Flex>
  );
}

export function StandardOverview({ project }: { project: GroupStandard }): ReactNode {
  const { data, error, refetch } = useQuery(selectProgress, { id: project.id }, { quiet: true });
  const { stages = [], publicities = [] } = data ?? {};
  return (
    <>
      {error && <LoadFailed what="项目进展" cause={error.msg} onRetry={refetch} />}
      <Stages project={project} steps={stages} />
      <Flex gap={32} wrap align="start" style={{ marginTop: 20 }}>
        <div style={{ flex: '1 1 340px' }}>
          <Facts facts={fieldFacts(groupStandard, project, SHOWN)} />
        </div>
        <Flex vertical flex="1 1 340px">
          <Section title="公示">
            {data && publicities.length === 0 && <Muted>还没有公示过</Muted>}
            <ul style={PLAIN_LIST}>
              {[...publicities].reverse().map((period) => (
                <li key={period.id} style={{ marginBottom: 8 }}>
                  {period.label}&emsp;
                  <PeriodState {...period} />
                  <div>
                    {period.startsOn} 至 {period.endsOn}，共 {daysOf(period)} 天
                  </div>
                  <Muted>公开的附件：{period.files.map(({ fileName }) => fileName).join('、') || '无'}</Muted>
                </li>
              ))}
            </ul>
          </Section>
          <Section title="意见">
            <Comments {...project} />
          </Section>
          {stages.length > 0 && (
            <Section title="办理记录">
              <ol style={PLAIN_LIST}>
                {stages.map(({ happenedOn, label, note }, at) => (
                  <li key={at}>
                    <Muted>{happenedOn}</Muted> {label}
                    {note && `：${note}`}
                  </li>
                ))}
              </ol>
            </Section>
          )}
        </Flex>
      </Flex>
    </>
  );
}
