import { daysBetween } from '@qmc/contract';
import type { Tone } from '@qmc/contract';
import type { RecordType } from '@qmc/records/contract';
import { FileLink, useRecordFiles } from '@qmc/records/web';
import { FileChooser, LinkButton, Muted, Section, Timeline } from '@qmc/ui';
import type { TimelineItem } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { assessment, assessmentApi, DOCUMENTS, ownerOf, STAGES, waitOf } from '../../contract';
import type { Assessment, Step } from '../../contract';
import { Deadline } from './deadline';

/** Where a case stands, and then its earlier stages, each with its owner, deadline and documents. */
export function CaseTimeline({ record, steps }: { record: Assessment; steps: readonly Step[] }): ReactNode {
  const files = useRecordFiles(assessmentApi, record.id);
  const mayAttach = record.allowed.update || record.allowed.attach;
  const now = waitOf(record.status)?.stage ?? 'decision';
  const earlier = [...steps].reverse();
  const stages = [now, ...earlier.map(({ status }) => waitOf(status)?.stage)];

  /** A stage that came round twice shows its documents once, at the later time. */
  const documentsAt = (at: number): ReactNode => {
    const folder = stages[at];
    if (!folder || stages.indexOf(folder) < at) return null;
    const own = files.data?.filter((file) => file.folder === folder) ?? [];
    return (
      <Flex gap="0 12px" wrap>
        {own.map((file) => (
          <FileLink key={file.id} files={files} file={file} />
        ))}
        {mayAttach && (
          <FileChooser multiple onChosen={(file) => files.add(file, { folder })}>
            <LinkButton aria-label={`上传材料 ${STAGES[folder]}`} aria-busy={files.progress !== undefined}>
              上传材料
            </LinkButton>
          </FileChooser>
        )}
        {mayAttach && own.length === 0 && <Muted>{DOCUMENTS[folder]}</Muted>}
      </Flex>
    );
  };

  const owner = ownerOf(record);
  const tones: Record<string, Tone> = assessment.fields.status.tones;
  const items: TimelineItem[] = [
    {
      label: <b>{record.labels.status}</b>,
      tone: tones[record.status] ?? 'default',
      aside: owner ? `${String(record.stageFrom)} 起` : (record.decidedOn ?? steps.at(-1)?.endedOn),
      children: (
        <>
          {owner && (
            <div>
              负责人：{owner}&emsp;期限：
              <Deadline record={record} />
            </div>
          )}
          {documentsAt(0)}
        </>
      ),
    },
    ...earlier.map(({ action, endedOn, operator, owner: then, dueOn, note }, at) => ({
      label: (assessment as RecordType).actions?.[action]?.label ?? action,
      tone: 'default' as const,
      aside: `${endedOn} ${operator ?? ''}`,
      children: (
        <>
          {note && <div style={{ whiteSpace: 'pre-wrap' }}>{note}</div>}
          <Muted>
            {then}
            {dueOn && `，期限 ${dueOn}`}
            {dueOn && endedOn > dueOn && `，超期 ${daysBetween(dueOn, endedOn)} 天`}
          </Muted>
          {documentsAt(at + 1)}
        </>
      ),
    })),
  ];
  return (
    <Section title="时间线">
      <Timeline items={items} />
    </Section>
  );
}
