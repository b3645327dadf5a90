import { nameOf, REASON_FIELD, today, versionsOf } from '@qmc/contract';
import type { Field, Operation } from '@qmc/contract';
import { useCall, useFeedback, useQuery } from '@qmc/shared/host';
import { FieldItem, LoadFailed, Muted, SHOWN_IN_DIALOG } from '@qmc/ui';
import type { FormValues } from '@qmc/ui';
import { Checkbox } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import {
  COMMENT_DAYS,
  groupStandard,
  groupStandardApi,
  hasOpenPublicity,
  PERIOD_FIELDS,
  PUBLICITY_OF_STAGE,
  PUBLICITY_TYPES,
  publicitySteps,
  selectProgress,
  stageSteps,
  STEP_DAY,
  usualEnd,
} from '../../contract';
import type { GroupStandard } from '../../contract';
import { TaskForm } from '../task-form';

const OPERATIONS = { ...stageSteps, ...publicitySteps };
type Verb = keyof typeof OPERATIONS;

export interface StandardTask {
  verb: Verb;
  label: string;
  danger: boolean;
  project: GroupStandard;
}

const { standardNumber, effectiveOn } = groupStandard.fields;
const happenedOn = { ...STEP_DAY, required: true };
const reason = { ...REASON_FIELD, required: true };
const DATED: Record<string, Field> = { happenedOn, reason: { ...REASON_FIELD, label: '说明' } };
const PERIOD: Record<string, Field> = {
  startsOn: { ...PERIOD_FIELDS.startsOn, required: true },
  endsOn: { ...PERIOD_FIELDS.endsOn, required: true },
};
const FORMS: Partial<Record<Verb, { fields: Record<string, Field>; outcome?: string }>> = {
  solicit: { fields: PERIOD },
  publicise: { fields: PERIOD },
  review: { fields: DATED, outcome: '征求意见须已期满，且每条意见都有处理结果。' },
  approve: { fields: DATED, outcome: '批准后，意见不能再修改。' },
  publish: {
    fields: {
      standardNumber: { ...standardNumber, required: true },
      happenedOn: { ...happenedOn, label: '发布日期' },
      effectiveOn: { ...effectiveOn, notBefore: 'happenedOn' },
    },
    outcome: '发布后，标准编号不能修改，项目不能删除。要在网站上公告，请在发布后“公示”。',
  },
  sendBack: { fields: { reason, happenedOn }, outcome: '退回后须重新征求意见。' },
  abolish: { fields: { reason, happenedOn }, outcome: '废止后不能恢复。' },
  terminate: { fields: { reason, happenedOn }, outcome: '项目不再继续，记为“废止”，不能恢复。' },
  withdrawPublicity: { fields: { reason }, outcome: '网站上不再显示，已过的天数不计入公示期。' },
};

interface FilesProps {
  id: string;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

function PublicFiles({ id, chosen, onChange }: FilesProps): ReactNode {
  const { data, error, refetch } = useQuery(groupStandardApi.selectFiles, { id }, { quiet: true });
  return (
    <div role="group" aria-label="公开的附件" style={{ gridColumn: '1 / -1', overflowWrap: 'anywhere' }}>
      <div style={{ marginBottom: 4 }}>
        公开的附件{' '}
        <Muted>{data?.length === 0 ? '还没有附件，可在详情的“附件”中上传' : '没有勾选的不公开'}</Muted>
      </div>
      {error && <LoadFailed what="附件" cause={error.msg} onRetry={refetch} />}
      <Checkbox.Group
        options={data?.map((file) => ({ value: file.id, label: file.fileName }))}
        value={chosen}
        style={{ flexDirection: 'column', gap: 4 }}
        onChange={onChange}
      />
    </div>
  );
}

type Props = StandardTask & { onClose: () => void; onDone: () => void };

export function StandardDialog({ verb, label, danger, project, onClose, onDone }: Props): ReactNode {
  const call = useCall();
  const { success } = useFeedback();
  const { fields = DATED, outcome } = FORMS[verb] ?? {};
  const isPeriod = fields === PERIOD;
  const type = (verb === 'publicise' && PUBLICITY_OF_STAGE[project.status]) || 'comment';
  const isAmended = isPeriod && hasOpenPublicity(project, today());
  const { data } = useQuery(selectProgress, { id: project.id }, { skip: !isAmended });
  const shared = isAmended ? data?.publicities.filter(({ withdrawnOn }) => !withdrawnOn).at(-1)?.files : [];
  // Left alone, the server keeps the files that are public now.
  const [fileIds, setFileIds] = useState<string[]>();
  const known: FormValues = {
    happenedOn: today(),
    standardNumber: project.standardNumber,
    effectiveOn: project.effectiveOn,
    startsOn: isAmended ? project.publicityStartsOn : today(),
    endsOn: isAmended ? project.publicityEndsOn : usualEnd(type, today()),
  };
  const least = type === 'comment' ? `，不少于 ${COMMENT_DAYS} 天` : '';
  const api = { type: { ...groupStandard, fields } };
  return (
    <TaskForm
      title={`${label}：${project.name}`}
      okText={label}
      danger={danger}
      intro={
        isPeriod
          ? `${PUBLICITY_TYPES[type]}期间，对外接口会公开项目信息、联系方式和勾选的附件。首尾两天都计入${least}。`
          : outcome
      }
      initialValues={Object.fromEntries(Object.keys(fields).map((name) => [name, known[name]]))}
      onCancel={onClose}
      onSubmit={async (values) => {
        const input = { ...values, fileIds, records: versionsOf([project]) };
        await call<Operation>(OPERATIONS[verb], input, SHOWN_IN_DIALOG);
        success(`${nameOf(groupStandard, project)}已${label}`);
        onClose();
        onDone();
      }}
    >
      {Object.entries(fields).map(([name, field], at) => (
        <FieldItem
          key={name}
          api={api}
          name={name}
          field={field}
          base={undefined}
          first={at === 0 && field.type !== 'date'}
        />
      ))}
      {isPeriod && shared && (
        <PublicFiles id={project.id} chosen={fileIds ?? shared.map(({ id }) => id)} onChange={setFileIds} />
      )}
    </TaskForm>
  );
}
