import { parseDate } from '@qmc/contract';
import { DateInput, ruleOf } from '@qmc/ui';
import { Flex, Form, Input } from 'antd';
import type { ReactNode } from 'react';

function partsOf(value: unknown): [day: string, time: string] {
  const text = typeof value === 'string' ? value : ' ';
  const at = text.lastIndexOf(' ');
  return [text.slice(0, at), text.slice(at + 1)];
}

function problemOf(value: unknown): string | undefined {
  const [day, time] = partsOf(value);
  if (!parseDate(day)) return '日期应如 2026-01-05';
  return time ? undefined : '请填写几点几分';
}

interface MinuteInputProps {
  id?: string;
  value?: string;
  onChange?: (value: string) => void;
}

function MinuteInput({ id, value, onChange }: MinuteInputProps): ReactNode {
  const [day, time] = partsOf(value);
  return (
    <Flex gap={8}>
      <DateInput id={id} autoFocus value={day} onChange={(typed) => onChange?.(`${typed} ${time}`)} />
      <Input
        type="time"
        aria-label="几点几分"
        style={{ flex: '0 0 140px' }}
        value={time}
        onChange={({ target }) => onChange?.(`${day} ${target.value}`)}
      />
    </Flex>
  );
}

export function TimeField(): ReactNode {
  return (
    <Form.Item name="at" label="发布时间（北京时间）" required rules={ruleOf(problemOf)} validateTrigger={[]}>
      <MinuteInput />
    </Form.Item>
  );
}
