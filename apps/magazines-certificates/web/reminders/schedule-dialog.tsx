import { useQuery } from '@qmc/shared/host';
import { FormDialog } from '@qmc/ui';
import { Checkbox, Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import {
  REMINDER_CHANNELS,
  REMINDER_KINDS,
  REMINDER_STAGES,
  selectReminderSchedule,
  updateReminderSchedule,
} from '../../contract';
import type { ReminderSchedule } from '../../contract';
import { labelled } from './wording-inputs';

export function ScheduleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { data, current } = useQuery(selectReminderSchedule, {});
  if (!data || !current) return null;
  const { kinds, channel, days, problem, ranOn } = data;
  return (
    <FormDialog<ReminderSchedule>
      title="定时提醒"
      intro={`每天 9 点之后以您的名义自动发给企业的质量联系人，每个提前天数提醒一次。${ranOn ? `上次检查：${ranOn}。` : ''}`}
      warning={problem !== null && `上次没有发出：${problem}`}
      initialValues={{ kinds, channel, days }}
      onSubmit={async (values, call) => {
        await call(updateReminderSchedule, values);
        return values.kinds.length > 0 ? '已开启定时提醒' : '定时提醒已关闭';
      }}
      onClose={onClose}
    >
      <Form.Item name="kinds" label="提醒事项" extra="都不勾选就是关闭">
        <Checkbox.Group options={labelled(REMINDER_KINDS)} />
      </Form.Item>
      <Form.Item name="days" label="提前天数">
        <Checkbox.Group
          options={[...new Set([...REMINDER_STAGES, ...days])].map((value) => ({
            value,
            label: `${value} 天`,
          }))}
        />
      </Form.Item>
      <Form.Item name="channel" label="发送方式">
        <Radio.Group options={labelled(REMINDER_CHANNELS)} />
      </Form.Item>
    </FormDialog>
  );
}
