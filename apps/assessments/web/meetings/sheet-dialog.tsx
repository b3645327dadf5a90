import { useActions } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { Dialog, LoadFailed, Muted, useDiscardQuestion, useKeptEdits, useWrite, Waiting } from '@qmc/ui';
import { Button, Flex, Select, theme } from 'antd';
import { useCallback, useState } from 'react';
import type { ReactNode } from 'react';
import { meetingApi, saveSheet, selectSheet, SHEET_PARAMETER } from '../../contract';
import type { Sheet, SheetEntry } from '../../contract';
import { CELL, SheetLine } from './sheet-line';

type Edits = Record<string, SheetEntry | undefined>;

export interface SheetDraft {
  id: string;
  edits: Edits;
}

interface Props {
  id: string;
  resumed: Edits;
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

/** A whole meeting on one screen: a line for each case, and a column for each expert. */
export function SheetDialog({ id, resumed, onPrint, onClose }: Props): ReactNode {
  const { data: sheet, loading, error, refetch } = useQuery(selectSheet, { id }, { quiet: true });
  const [edits, setEdits] = useState(resumed);
  const { token } = theme.useToken();
  const { write, busy } = useWrite();
  const actions = useActions(meetingApi);
  const held = sheet?.meeting;
  const isEditable = held?.allowed.update === true;
  const entries = isEditable
    ? (sheet?.rows.flatMap(({ assessmentId }) => edits[assessmentId] ?? []) ?? [])
    : [];
  const isEdited = entries.length > 0;
  const dropDraft = useKeptEdits(
    SHEET_PARAMETER,
    `${held?.name ?? ''}的评审记录`,
    isEdited ? { id, edits } : undefined,
  );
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

  // What was typed while the call was on its way stays, on the new revision.
  const saved = (now: Edits): Edits =>
    Object.fromEntries(
      Object.entries(now).map(([key, edit]) => {
        const sent = entries.find(({ assessmentId }) => assessmentId === key);
        return [
          key,
          sent && edit ? (sent === edit ? undefined : { ...edit, revision: sent.revision + 1 }) : edit,
        ];
      }),
    );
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
  return (
    <Dialog
      title={held ? `${held.name}（${held.heldOn}，${String(held.labels.status)}）` : '评审记录'}
      width={Math.max(900, 500 + 130 * (sheet?.experts.length ?? 0))}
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
            {actions.of([held]).map(({ verb, label, run }) => (
              <Button
                key={verb}
                type="primary"
                disabled={isEdited || loading || Boolean(obstacle)}
                onClick={run}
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
      {sheet && (
        <>
          <table
            style={{
              width: '100%',
              minWidth: 420 + 110 * sheet.experts.length,
              tableLayout: 'fixed',
              borderSpacing: 0,
              overflowWrap: 'anywhere',
            }}
          >
            <thead style={{ position: 'sticky', top: 0, zIndex: 2, background: token.colorBgElevated }}>
              <tr>
                <th style={{ ...CELL, width: 220 }}>项目</th>
                {sheet.experts.map((each) => (
                  <th key={each.id} style={CELL} title={each.employer ?? undefined}>
                    {each.name}
                  </th>
                ))}
                <th style={{ ...CELL, width: 200 }}>结论</th>
              </tr>
            </thead>
            <tbody>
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
            </tbody>
          </table>
          {isEditable && <Agenda sheet={sheet} />}
        </>
      )}
      {actions.element}
    </Dialog>
  );
}
