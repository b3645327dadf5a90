import { joinIds, parseDate, splitIds } from '@qmc/contract';
import { FieldItem } from '@qmc/records/web';
import { CheckedItem, Muted, SearchSelect } from '@qmc/ui';
import { Form } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { assessment, assessmentApi, selectCandidates } from '../../contract';
import type { Assessment, Candidate } from '../../contract';

const api = { ...assessmentApi, type: { ...assessment, fields: assessment.actions.appoint.input } };

interface PickerProps {
  record: Assessment;
  isLeader?: boolean;
  id?: string;
  /** Ids, joined as the action takes them. */
  value?: string | null;
  onChange?: (value: string | undefined) => void;
}

/** Those who do not qualify for the chosen days are listed too, each with the reason. */
function Picker({ record, isLeader, id, value, onChange }: PickerProps): ReactNode {
  const [from, to] = [useDay('visitFrom'), useDay('visitTo')];
  const leaderId = Form.useWatch<string | undefined>('leaderId');
  const [names, setNames] = useState(
    () => new Map(splitIds(record.teamIds).map((each, at) => [each, record.labels.teamIds?.split('、')[at]])),
  );
  const optionsIn = (candidates: Candidate[]): (Candidate & { disabled: boolean })[] =>
    candidates
      .filter((each) => isLeader ?? each.value !== leaderId)
      .map((each) => ({ ...each, obstacle: isLeader ? each.obstacleToLeading : each.obstacle }))
      .map((each) => ({ ...each, disabled: each.obstacle !== null }))
      .sort((a, b) => Number(a.disabled) - Number(b.disabled));
  return (
    <SearchSelect<string | string[] | undefined, typeof selectCandidates, Candidate>
      id={id}
      operation={selectCandidates}
      input={{ id: record.id, from, to }}
      optionsIn={optionsIn}
      mode={isLeader ? undefined : 'multiple'}
      placeholder="请选择，可输入姓名或拼音"
      empty="这家机构还没有评审员，请先在“评审员管理”中登记"
      value={isLeader ? (value ?? undefined) : splitIds(value)}
      labelRender={(option) => names.get(String(option.value))}
      optionRender={({ data }) => (
        <>
          {data.label} <Muted>{data.obstacle ?? data.detail}</Muted>
        </>
      )}
      onSelect={(_value, option) => setNames(new Map(names).set(option.value, option.label))}
      onChange={(chosen) => onChange?.(joinIds([chosen ?? []].flat()) ?? undefined)}
    />
  );
}

function useDay(name: string): string | undefined {
  return parseDate(Form.useWatch<string | undefined>(name) ?? '');
}

export function TeamFields({ record }: { record: Assessment }): ReactNode {
  return (
    <>
      <FieldItem api={api} name="visitFrom" first />
      <FieldItem api={api} name="visitTo" />
      <CheckedItem name="leaderId" field={api.type.fields.leaderId}>
        <Picker record={record} isLeader />
      </CheckedItem>
      <CheckedItem name="memberIds" field={api.type.fields.memberIds}>
        <Picker record={record} />
      </CheckedItem>
      {record.status === 'accepted' && <FieldItem api={api} name="happenedOn" />}
    </>
  );
}
