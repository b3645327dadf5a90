import { useTab } from '@qmc/shared/host';
import { DateRange, optionsOf, Panel } from '@qmc/ui';
import { Button, Flex, Radio } from 'antd';
import type { ReactNode } from 'react';
import { PRESETS } from './periods';
import type { Preset } from './periods';
import type { Choice } from './use-choice';

const OPTIONS = optionsOf(PRESETS);

export function PeriodBar({ choice: { period, preset, choosePeriod } }: { choice: Choice }): ReactNode {
  const { setSearch } = useTab();
  return (
    <Panel style={{ paddingBlock: 12 }}>
      <Flex wrap gap={8} align="center" role="group" aria-label="统计期间">
        <span>统计期间</span>
        <Radio.Group
          optionType="button"
          options={OPTIONS}
          value={preset ?? null}
          onChange={({ target }) => choosePeriod(target.value as Preset)}
        />
        <DateRange value={period} onChange={(range) => choosePeriod(range ?? 'all')} />
        <Button style={{ marginInlineStart: 'auto' }} onClick={() => setSearch('')}>
          返回年度报告
        </Button>
      </Flex>
    </Panel>
  );
}
