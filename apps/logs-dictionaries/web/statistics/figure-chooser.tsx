import { quantityOf } from '@qmc/contract';
import type { FigureTotal } from '@qmc/records/contract';
import { Muted, Panel } from '@qmc/ui';
import { Button, theme } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  figures: readonly FigureTotal[];
  /** Whether the totals are those of the chosen period yet. */
  current: boolean;
  chosen: string;
  onChoose: (name: string) => void;
}

/** Every figure with its total, so the chooser is the overview too. */
export function FigureChooser({ figures, current, chosen, onChoose }: Props): ReactNode {
  const { token } = theme.useToken();
  return (
    <Panel style={{ flex: '1 1 230px', padding: 8 }}>
      <div style={{ padding: '4px 8px', fontWeight: 600 }}>期间内新增或发生</div>
      {[...new Set(figures.map(({ group }) => group))].map((group) => (
        <div key={group} role="group" aria-label={group}>
          <div style={{ padding: '6px 8px 2px', fontSize: token.fontSizeSM }}>
            <Muted>{group}</Muted>
          </div>
          {figures
            .filter((figure) => figure.group === group)
            .map((figure) => (
              <Button
                key={figure.name}
                block
                type="text"
                aria-pressed={figure.name === chosen}
                onClick={() => onChoose(figure.name)}
                style={{
                  justifyContent: 'space-between',
                  paddingInline: 8,
                  background: figure.name === chosen ? token.controlItemBgActive : undefined,
                }}
              >
                <span>
                  {figure.label}
                  {figure.datedBy === null && <Muted>（当前）</Muted>}
                </span>
                <span style={{ fontVariantNumeric: 'tabular-nums' }}>
                  {current ? quantityOf(figure) : '…'}
                </span>
              </Button>
            ))}
        </div>
      ))}
    </Panel>
  );
}
