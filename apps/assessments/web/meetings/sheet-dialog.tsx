import { useActions } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import {
  Dialog,
  DraftOffers,
  LoadFailed,
  Muted,
  useDiscardQuestion,
  useKeptEdits,
  useWrite,
  Waiting,
} from '@qmc/ui';
import { Button, Flex, Select } from 'antd';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { meetingApi, saveSheet, selectSheet } from '../../contract';
import type { Sheet, SheetEntry } from '../../contract';
import { SheetLine } from './sheet-line';

type Edits = Record<string, SheetEntry | undefined>;

interface Props {
  id: string;

  onPrint: () => void;
  onClose: () => void;
}

function Agenda({
  sheet: {
    meeting: { id },
    waiting,
  },
}: {
  sheet: Sheet;
}): ReactNode {
  const { write } = useWrite();
  const add = (ids: string[]): void => write(saveSheet, { id, add: ids });
  const due = waiting.filter(({ needsPanel }) => needsPanel).map(({ assessmentId }) => assessmentId);
  return (
    <Flex gap={8} wrap style={{ marginTop: 12 }}>
      {due.length > 0 && <Button onClick={() => add(due)}>加入全部等待专家评审的项目（{due.length}）</Button>}
      <Select<string | null>
        aria-label="加入一个项目"
        placeholder="加入一个项目"
        notFoundContent="没有等待评审的项目"
        showSearch={{ optionFilterProp: 'label' }}
        style={{ flex: '0 1 420px', minWidth: 0 }}
        value={null}
        onChange={(chosen) => chosen && add([chosen])}
        options={waiting.map(({ assessmentId, name, summary }) => ({
          value: assessmentId,
          label: `${name}（${summary}）`,
        }))}
      />
    </Flex>
  );
}

/** A whole meeting on one screen: a line for each case, with each expert's opinion. */
export function SheetDialog({ id, onPrint, onClose }: Props): ReactNode {
  const { data: sheet, loading, error, refetch } = useQuery(selectSheet, { id }, { quiet: true });
  const [edits, setEdits] = useState<Edits>({});

  const { write, busy } = useWrite();
  const actions = useActions(meetingApi);
  const held = sheet?.meeting;
  const isEditable = held?.allowed.update === true;
  const entries = isEditable
    ? (sheet?.rows.flatMap(({ assessmentId }) => edits[assessmentId] ?? []) ?? [])
    : [];
  const isEdited = entries.length > 0;
  const dropDraft = useKeptEdits(id, `${held?.name ?? ''}的评审记录`, isEdited ? edits : undefined);
  const discard = useDiscardQuestion(isEdited, busy);
  const close = (): void =>
    discard(() => {
      dropDraft();
      onClose();
    });
  const onEdit = useCallback(
    (assessmentId: string, edit?: SheetEntry) => setEdits((now) => ({ ...now, [assessmentId]: edit })),
    [],
  );

  // What was typed while the call was on its way stays.
  const saved = (now: Edits): Edits =>
    Object.fromEntries(Object.entries(now).filter(([, edit]) => edit && !entries.includes(edit)));
  const save = (): void =>
    write(
      saveSheet,
      { id, entries },
      {
        done() {
          setEdits(saved);
          return '已保存评审记录';
        },
      },
    );
  const unready = sheet?.rows.filter(({ obstacle }) => obstacle).length ?? 0;
  const obstacle = sheet?.obstacle ?? (unready > 0 && `还有 ${unready} 个项目没有记录完`);
  const offered = held ? actions.of([held]) : [];
  // A click waits for a reload that is under way: the action needs its version, and a disabled button would lose the click.
  const asked = useRef<string>(undefined);
  useEffect(() => {
    if (loading) return;
    if (!obstacle) offered.find(({ verb }) => verb === asked.current)?.run();
    asked.current = undefined;
  });
  return (
    <Dialog
      title={held ? `${held.name}（${held.heldOn}，${String(held.labels.status)}）` : '评审记录'}
      width={Math.min(1300, Math.max(900, 500 + 130 * (sheet?.experts.length ?? 0)))}
      onCancel={close}
      buttons={
        held && (
          <>
            {held.status === 'planned' && (
              <Muted>
                {isEdited
                  ? `${entries.length} 个项目的修改还没有保存`
                  : obstacle || '记录完整，等待有权决定的人作出决定'}
              </Muted>
            )}
            <Button disabled={isEdited} onClick={onPrint}>
              打印纪要
            </Button>
            {isEditable && (
              <Button
                type={isEdited ? 'primary' : 'default'}
                disabled={!isEdited}
                loading={busy}
                onClick={save}
              >
                保存
              </Button>
            )}
            {offered.map(({ verb, label, run }) => (
              <Button
                key={verb}
                type="primary"
                disabled={isEdited || Boolean(obstacle)}
                onClick={() => {
                  if (loading) asked.current = verb;
                  else run();
                }}
              >
                {label}
              </Button>
            ))}
          </>
        )
      }
    >
      {error && <LoadFailed what="评审记录" cause={error.msg} onRetry={refetch} />}
      {!sheet && !error && <Waiting />}
      <DraftOffers<Edits>
        form={id}
        onResume={({ value }, drop) => {
          setEdits({ ...value, ...edits });
          drop();
        }}
      />
      {sheet && (
        <>
          {sheet.rows.map((row) => (
            <SheetLine
              key={row.assessmentId}
              row={row}
              experts={sheet.experts}
              edit={isEditable ? edits[row.assessmentId] : undefined}
              isEditable={isEditable}
              onEdit={onEdit}
              meetingId={id}
            />
          ))}

          {isEditable && <Agenda sheet={sheet} />}
        </>
      )}
      {actions.element}
    </Dialog>
  );
}
