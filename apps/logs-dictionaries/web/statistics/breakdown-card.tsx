import { datedFileName, quantityOf } from '@qmc/contract';
import type { Breakdown, FigureTotal } from '@qmc/records/contract';
import { useAction, useTab } from '@qmc/shared/host';
import { BarChart, LinkButton, Panel } from '@qmc/ui';
import { Flex, theme } from 'antd';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { savePicture } from './chart-picture';

const BARS_AT_FIRST = 10;

interface Props {
  figure: FigureTotal;

  breakdown: Breakdown;
}

export function BreakdownCard({ figure, breakdown: { label, overTime, parts } }: Props): ReactNode {
  const { token } = theme.useToken();
  const { open } = useTab();
  const holder = useRef<HTMLDivElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  const isLong = !overTime && parts.length > BARS_AT_FIRST;
  const isCut = isLong && !showsAll;

  const title = `${figure.label}（${label}）`;

  const save = useAction(async () => {
    const chart = holder.current?.querySelector('svg');
    const facts = [
      figure.when,
      figure.note,
      `共 ${quantityOf(figure)}`,
      isCut && `图中为前 ${BARS_AT_FIRST} 项`,
    ];
    const subtitle = facts.filter(Boolean).join(' · ');
    if (chart) await savePicture(chart, { title, subtitle }, token, datedFileName(title, 'png'));
  });

  return (
    <Panel style={{ gridColumn: overTime ? '1 / -1' : undefined, paddingBlock: 12 }}>
      <Flex justify="space-between" align="baseline" style={{ marginBottom: 4 }}>
        <h3 style={{ margin: 0, fontSize: token.fontSize }}>{label}</h3>
        <LinkButton aria-label={`保存图片 ${label}`} onClick={() => save()}>
          保存图片
        </LinkButton>
      </Flex>
      <div ref={holder}>
        <BarChart
          label={title}
          parts={isCut ? parts.slice(0, BARS_AT_FIRST) : parts}
          upright={overTime}
          onOpen={open}
        />
      </div>
      {isLong && (
        <LinkButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? '收起' : `展开全部 ${parts.length} 项`}
        </LinkButton>
      )}
    </Panel>
  );
}
