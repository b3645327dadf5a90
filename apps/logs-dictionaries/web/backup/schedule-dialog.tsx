import { readField } from '@qmc/contract';
import { CheckedItem, FormDialog, optionsOf } from '@qmc/ui';
import { Flex, Form, Input, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import { describeSchedule, KEEP_FIELD, scheduleBackups, WEEKDAYS } from '../../contract';
import type { BackupSchedule } from '../../contract';

type Typed = Omit<BackupSchedule, 'keep'> & { keep: string };

const HOURS = Array.from({ length: 24 }, (_unused, value) => ({ value, label: `${value}:00` }));

export function ScheduleDialog({
  schedule,
  onClose,
}: {
  schedule: BackupSchedule;
  onClose: () => void;
}): ReactNode {
  const [form] = Form.useForm<Typed>();
  // Whoever opens this without a schedule has come to set one.
  const initial = {
    ...schedule,
    every: schedule.every === 'never' ? 'day' : schedule.every,
    keep: String(schedule.keep),
  } as const;
  const every = (Form.useWatch('every', form) as Typed['every'] | undefined) ?? initial.every;
  return (
    <FormDialog<Typed>
      title="定时备份"
      form={form}
      initialValues={initial}
      onClose={onClose}
      onSubmit={async ({ keep = initial.keep, ...typed }: Partial<Typed>, call) => {
        const { weekday, hour } = { ...initial, ...typed };
        const chosen = { every, weekday, hour, keep: Number(readField(KEEP_FIELD, keep).value) };
        return `已保存：${describeSchedule(await call(scheduleBackups, chosen))}`;
      }}
    >
      <Form.Item name="every" label="频率">
        <Radio.Group options={optionsOf({ day: '每天', week: '每周', never: '关闭' })} />
      </Form.Item>
      {every !== 'never' && (
        <>
          <Flex gap={12}>
            {every === 'week' && (
              <Form.Item name="weekday" label="星期" style={{ flex: 1 }}>
                <Select options={WEEKDAYS.map((label, value) => ({ value, label }))} />
              </Form.Item>
            )}
            <Form.Item name="hour" label="北京时间" style={{ flex: 1 }}>
              <Select options={HOURS} />
            </Form.Item>
          </Flex>
          <CheckedItem
            name="keep"

            field={KEEP_FIELD}
            validateTrigger={[]}
            extra="每份都含全部附件和视频，空间不够时会少留几份。手动和上传的备份不会自动删除。"
          >
            <Input inputMode="numeric" suffix="份" />
          </CheckedItem>
        </>
      )}
    </FormDialog>
  );
}
