import { today } from '@qmc/contract';
import { DatePicker } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';

interface Range {
  from?: string;
  to?: string;
}

const FORMAT = 'YYYY-MM-DD';
const PRESET_DAYS = { 今天: 1, '最近 7 天': 7, '最近 30 天': 30 };

/** A filter of past days, either end of which may stay open. */
export function DateRange({
  value,
  onChange,
}: {
  value: Range;
  onChange: (range?: Range) => void;
}): ReactNode {
  const now = dayjs(today());
  const [from, to] = [value.from, value.to].map((date) => (date ? dayjs(date) : null));
  return (
    <DatePicker.RangePicker
      allowEmpty
      style={{ width: 232 }}
      maxDate={now}
      value={[from, to]}
      presets={Object.entries(PRESET_DAYS).map(([label, days]) => ({
        label,
        value: [now.subtract(days - 1, 'day'), now],
      }))}
      onChange={(range) =>
        onChange(
          range?.some(Boolean) ? { from: range[0]?.format(FORMAT), to: range[1]?.format(FORMAT) } : undefined,
        )
      }
    />
  );
}
