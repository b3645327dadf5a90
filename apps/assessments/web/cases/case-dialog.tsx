import { today } from '@qmc/contract';
import { ActionDialog, FieldItem } from '@qmc/records/web';
import type { ActionDialogProps, ActionForm } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { CheckedItem, Facts, Muted, optionsOf } from '@qmc/ui';
import { Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import { assessment, assessmentApi, decisionFields, RESULTS, selectProgress } from '../../contract';
import type { Assessment } from '../../contract';
import { TeamFields } from './team-fields';

const api = { ...assessmentApi, type: { ...assessment, fields: assessment.actions.decide.input } };

function DecisionFields({ record }: { record: Assessment }): ReactNode {
  const result = Form.useWatch<string | undefined>('result');
  const { data } = useQuery(selectProgress, { id: record.id }, { quiet: true });
  const lower = data?.lowerLevels ?? [];
  return (
    <div style={{ gridColumn: '1 / -1' }}>
      <CheckedItem name="result" field={decisionFields.result}>
        <Radio.Group
          options={optionsOf(RESULTS).map((each) => ({
            ...each,
            disabled: each.value === 'lowered' && lower.length === 0,
          }))}
        />
      </CheckedItem>
      {result === 'lowered' && (
        <CheckedItem name="level" field={{ ...decisionFields.level, required: true }}>
          <Radio.Group options={lower} />
        </CheckedItem>
      )}
      <FieldItem api={api} name="reason" />
      <FieldItem api={api} name="happenedOn" />
    </div>
  );
}

export function CaseDialog(props: ActionDialogProps<typeof assessment>): ReactNode {
  const record = props.records[0] as Assessment;
  const { leaderId, memberIds, visitFrom, visitTo, conclusion, kind, level, labels } = record;
  const happenedOn = today();

  const sequel =
    kind === 'surveillance'
      ? '结论会记为证书的监督审核，降级则随即换发证书。'
      : '通过的项目会列入该方案的通过名单草稿。';
  const forms: Record<string, ActionForm> = {
    appoint: {
      effect: `从${String(labels.agencyId)}的评审员中选择。先填日期，名单会说明谁不能参加、为什么。`,
      fields: <TeamFields record={record} />,
      initialValues: { leaderId, memberIds, visitFrom, visitTo, happenedOn },
    },
    submitReport: { initialValues: props.records.length === 1 ? { conclusion } : {} },
    decide: {
      effect: (
        <>
          <Facts
            facts={[
              ['申请等级', level],
              ['认证范围', record.scope],
              ['评估结论', conclusion],
            ]}
          />
          <Muted>{sequel}</Muted>
        </>
      ),
      fields: <DecisionFields record={record} />,
      initialValues: { happenedOn },
    },
  };
  return <ActionDialog {...props} {...forms[props.verb]} />;
}
