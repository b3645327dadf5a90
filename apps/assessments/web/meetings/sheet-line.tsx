import { recordAddress } from '@qmc/records/contract';
import { useTab } from '@qmc/shared/host';
import { LinkButton, Muted, optionsOf, RowActions, Toned, useWrite } from '@qmc/ui';
import { Flex, Input, Select } from 'antd';
import { memo } from 'react';
import type { ReactNode } from 'react';
import { ASSESSMENTS_PAGE, resultInWords, resultOfVotes, RESULTS, saveSheet, VOTES } from '../../contract';
import type { Sheet, SheetEntry, SheetRow, Vote } from '../../contract';

export const CELL = {
  padding: '8px 6px',
  verticalAlign: 'top',
  textAlign: 'start',
  borderBottom: '1px solid rgb(128 128 128 / 20%)',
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
  const { revision, result, level, reason } = edit ?? row;
  const opinions = row.opinions.map(({ tie, ...own }) =>
    tie ? own : (edit?.opinions.find(({ expertId }) => expertId === own.expertId) ?? own),
  );
  const change = (more: Partial<SheetEntry>): void =>
    onEdit(assessmentId, { assessmentId, revision, opinions, result, level, reason, ...more });
  /** The result follows the votes once they are all in. */
  const vote = (cast: (at: number) => Vote | null | undefined): void => {
    const next = opinions.map((each, at) => ({ ...each, vote: cast(at) ?? each.vote }));
    const votes = next.flatMap((each) => each.vote ?? []);
    change({
      opinions: next,
      result: votes.length === next.length ? resultOfVotes(votes, majority) : result,
    });
  };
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
    <tr>
      <th scope="row" style={{ ...CELL, fontWeight: 400 }}>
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
              opinions.some((each) => !each.vote) && {
                label: '其余都通过',
                run: () => vote((at) => opinions[at]?.vote ?? 'passed'),
              },
              edit
                ? { label: '放弃修改', run: () => onEdit(assessmentId) }
                : { label: '移出', danger: true, run: remove },
            ]}
          />
        )}
      </th>
      {opinions.map((opinion, at) => {
        const who = `${String(experts[at]?.name)}对${name}的`;
        const isFixed = !isEditable || row.opinions[at]?.tie;
        return (
          <td key={opinion.expertId} style={CELL}>
            <Flex vertical gap={4}>
              {isFixed ? (
                <span>{opinion.vote ? VOTES[opinion.vote] : '—'}</span>
              ) : (
                <Select
                  aria-label={`${who}表决`}
                  placeholder="表决"
                  options={optionsOf(VOTES)}
                  value={opinion.vote}
                  onChange={(chosen) => vote((each) => (each === at ? chosen : null))}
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
                      opinions: opinions.map((each) => (each === opinion ? { ...each, comment } : each)),
                    }),
                )
              )}
            </Flex>
          </td>
        );
      })}
      <td style={CELL}>
        <Flex vertical gap={4}>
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
            <b>{resultInWords(row)}</b>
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
      </td>
    </tr>
  );
}

/** A key typed in one case's line redraws no other. */
export const SheetLine = memo(CaseLine);
