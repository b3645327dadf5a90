import { quantityOf } from '@qmc/contract';
import type { FigureTotal } from '@qmc/records/contract';
import { ChoiceButton, Muted, Panel } from '@qmc/ui';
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
  return (
    <Panel style={{ flex: '1 1 230px', padding: 8 }}>
      {[...new Set(figures.map(({ group }) => group))].map((group) => (
        <div key={group} role="group" aria-label={group}>
          <div style={{ padding: '6px 8px 2px', fontSize: 12 }}>
            <Muted>{group}</Muted>
          </div>
          {figures
            .filter((figure) => figure.group === group)
            .map((figure) => (
              <ChoiceButton
                key={figure.name}
                chosen={figure.name === chosen}
                onClick={() => onChoose(figure.name)}
              >
                <span>
                  {figure.label}
                  {figure.datedBy === null && <Muted>（当前）</Muted>}
                </span>
                <span style={{ fontVariantNumeric: 'tabular-nums' }}>
                  {current ? quantityOf(figure) : '…'}
                </span>
              </ChoiceButton>
            ))}
        </div>
      ))}
    </Panel>
  );
}
