import { recordAddress } from '@qmc/records/contract';
import { useTab } from '@qmc/shared/host';
import { grid, LinkButton, Muted, optionsOf, RowActions, Toned, useWrite } from '@qmc/ui';
import { Flex, Input, Select } from 'antd';
import { memo } from 'react';
import type { ReactNode } from 'react';
import {
  ASSESSMENTS_PAGE,
  resultInWords,
  resultOfVotes,
  RESULTS,
  saveSheet,
  VOTES,
  withEntry,
} from '../../contract';
import type { Sheet, SheetEntry, SheetRow, Vote } from '../../contract';

const LINE = {
  padding: '8px 0',
  borderBottom: '1px solid rgb(128 128 128 / 20%)',
  overflowWrap: 'anywhere',
} as const;

interface Props {
  row: SheetRow;
  experts: Sheet['experts'];
  /** What has been typed over it, and not saved. */
  edit: SheetEntry | undefined;
  isEditable: boolean;
  onEdit: (assessmentId: string, edit?: SheetEntry) => void;
  meetingId: string;
}

function CaseLine({ row, experts, edit, isEditable, onEdit, meetingId }: Props): ReactNode {
  const { open } = useTab();
  const { write } = useWrite();
  const { assessmentId, name, lowerLevels, majority } = row;
  const { opinions, result, level, reason } = edit ? withEntry(row, edit) : row;
  const change = (more: Partial<SheetEntry>): void =>
    onEdit(assessmentId, { ...edit, ...more, assessmentId });
  const voiced = (
    ids: readonly string[],
    said: { vote: Vote } | { comment: string },
  ): SheetEntry['opinions'] => [
    ...(edit?.opinions?.filter(({ expertId }) => !ids.includes(expertId)) ?? []),
    ...ids.map((expertId) => ({
      ...edit?.opinions?.find((each) => each.expertId === expertId),
      ...said,
      expertId,
    })),
  ];
  /** The result follows the votes once they are all in. */
  const vote = (ids: readonly string[], cast: Vote): void => {
    const votes = opinions.flatMap((each) => (ids.includes(each.expertId) ? cast : (each.vote ?? [])));
    change({
      opinions: voiced(ids, { vote: cast }),
      ...(votes.length === opinions.length && { result: resultOfVotes(votes, majority) }),
    });
  };
  const silent = opinions.filter((each) => !each.vote).map(({ expertId }) => expertId);
  const ask = {
    title: `把“${name}”移出议程？`,
    content: '已记下的意见不再保留。',
    okText: '移出',
    danger: true,
  };
  const remove = (): void => write(saveSheet, { id: meetingId, remove: [assessmentId] }, { ask });
  const text = (
    label: string,
    placeholder: string,
    value: string | null,
    set: (typed: string) => void,
  ): ReactNode =>
    isEditable ? (
      <Input.TextArea
        autoSize
        aria-label={label}
        placeholder={placeholder}
        value={value ?? ''}
        onChange={({ target }) => set(target.value)}
      />
    ) : (
      <Muted>{value}</Muted>
    );
  return (
    <Flex gap={12} wrap role="group" aria-label={name} style={LINE}>
      <div style={{ flex: '0 1 210px' }}>
        <LinkButton
          title={row.conclusion ?? undefined}
          style={{ whiteSpace: 'normal', textAlign: 'start' }}
          onClick={() => open(recordAddress(ASSESSMENTS_PAGE, assessmentId))}
        >
          {name}
        </LinkButton>
        <div>
          <Muted>{row.summary}</Muted>
        </div>
        {isEditable && (
          <RowActions
            of={name}
            actions={[
              silent.length > 0 && { label: '其余都通过', run: () => vote(silent, 'passed') },
              edit
                ? { label: '放弃修改', run: () => onEdit(assessmentId) }
                : { label: '移出', danger: true, run: remove },
            ]}
          />
        )}
      </div>
      <div style={{ ...grid(110, 8, 'auto-fit'), flex: '1 1 240px' }}>
        {opinions.map((opinion, at) => {
          const who = `${String(experts[at]?.name)}对${name}的`;
          const isFixed = !isEditable || opinion.tie;
          return (
            <Flex key={opinion.expertId} vertical gap={4}>
              <span title={experts[at]?.employer ?? undefined}>{experts[at]?.name}</span>
              {isFixed ? (
                <span>{opinion.vote ? VOTES[opinion.vote] : '—'}</span>
              ) : (
                <Select
                  aria-label={`${who}表决`}
                  placeholder="表决"
                  options={optionsOf(VOTES)}
                  value={opinion.vote}
                  onChange={(chosen) => vote([opinion.expertId], chosen)}
                />
              )}
              {isFixed ? (
                <Muted>{opinion.comment}</Muted>
              ) : (
                text(
                  `${who}意见`,
                  opinion.vote === 'recused' ? '回避原因' : '意见',
                  opinion.comment,
                  (comment) =>
                    change({
                      opinions: voiced([opinion.expertId], { comment }),
                    }),
                )
              )}
            </Flex>
          );
        })}
      </div>
      <Flex vertical gap={4} style={{ flex: '0 1 200px' }}>
        <b>结论</b>
        {isEditable ? (
          <Flex gap={4}>
            <Select
              style={{ flex: 1 }}
              aria-label={`${name}的结论`}
              placeholder="结论"
              options={optionsOf(RESULTS)}
              value={result}
              onChange={(chosen) => change({ result: chosen })}
            />
            {result === 'lowered' && (
              <Select
                style={{ flex: 1 }}
                aria-label={`${name}降为`}
                placeholder="降为"
                options={lowerLevels.map((value) => ({ value, label: value }))}
                value={level}
                onChange={(chosen) => change({ level: chosen })}
              />
            )}
          </Flex>
        ) : (
          resultInWords(row)
        )}
        {text(`${name}的理由`, result === 'rework' ? '整改要求' : '理由', reason, (typed) =>
          change({ reason: typed }),
        )}
        {!edit && row.obstacle && (
          <span role="status">
            <Toned tone="warning">{''}</Toned>
            {row.obstacle}
          </span>
        )}
      </Flex>
    </Flex>
  );
}

/** A key typed in one case's line redraws no other. */
export const SheetLine = memo(CaseLine);
