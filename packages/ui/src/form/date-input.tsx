import { parseDate, today } from '@qmc/contract';
import { DatePicker, Input, Space } from 'antd';
import type { InputProps } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';

type Props = Omit<InputProps, 'value' | 'onChange'> & {
  value?: string | null;
  onChange?: (text: string) => void;
  notFuture?: boolean;
};

const FORMAT = 'YYYY-MM-DD';

/** A text box beside a calendar. antd's own picker silently drops a typed date that it cannot read. */
export function DateInput({ value, onChange, notFuture, ...input }: Props): ReactNode {
  const date = parseDate(value ?? '');
  return (
    <Space.Compact block>
      <Input
        {...input}
        placeholder={input.placeholder ?? '如 2024-01-05'}
        value={value ?? ''}
        onChange={(event) => onChange?.(event.target.value)}
      />
      <DatePicker
        aria-label="从日历选择"
        tabIndex={-1}
        inputReadOnly
        allowClear={false}
        disabled={input.disabled}
        placement="bottomRight"
        styles={{
          root: { flex: 'none', cursor: 'pointer' },
          input: { width: 0, opacity: 0 },
          suffix: { margin: 0 },
        }}
        maxDate={notFuture ? dayjs(today()) : undefined}
        value={date ? dayjs(date) : null}
        onChange={(picked) => onChange?.(picked?.format(FORMAT) ?? '')}
      />
    </Space.Compact>
  );
}
