import { PaneItem, PLAIN_LIST, Toned } from '@qmc/ui';
import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { Review } from '../../contract';
import { yuan } from '../amounts';
import { tailOf } from '../tail-of';

export type Queued = Omit<Review, 'originals'>;

interface Props {
  rows: readonly Queued[];
  current: Queued;
  ticked: readonly string[];
  onChoose: (index: number) => void;
  onTick: (id: string) => void;
}

export function QueueList({ rows, current, ticked, onChoose, onTick }: Props): ReactNode {
  return (
    <ul style={PLAIN_LIST}>
      {rows.map((row, index) => {
        const { id, number, sellerName, gross, labels } = row.invoice;
        return (
          <PaneItem
            key={id}
            current={row === current}
            onChoose={() => onChoose(index)}
            before={
              <Checkbox
                aria-label={`选择 ${number}`}
                checked={ticked.includes(id)}
                onChange={() => onTick(id)}
              />
            }
            lines={[
              [sellerName ?? tailOf(number), yuan(gross)],
              [
                [tailOf(number), labels.claimantId].filter(Boolean).join(' '),
                row.warnings.length > 0 && <Toned tone="warning">{row.warnings.length} 项提醒</Toned>,
              ],
            ]}
          />
        );
      })}
    </ul>
  );
}
