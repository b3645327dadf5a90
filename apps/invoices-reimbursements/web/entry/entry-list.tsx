import { parseFen, formatFen } from '@qmc/contract';
import { PaneItem, PLAIN_LIST, Toned } from '@qmc/ui';
import type { ReactNode } from 'react';
import type { Entry } from '../../contract';
import { yuan } from '../amounts';
import { kindOf } from '../original/original-viewer';
import { tailOf } from '../tail-of';
import { problemsOf } from './entry-values';
import type { Entries } from './use-entries';

export function isReady({ valuesOf, refusals }: Entries, entry: Entry): boolean {
  return !entry.duplicate && !refusals[entry.id] && problemsOf(valuesOf(entry)).length === 0;
}

function stateOf(entries: Entries, entry: Entry): ReactNode {
  if (entry.duplicate) return <Toned tone="error">已录入过</Toned>;
  if (entries.refusals[entry.id]) return <Toned tone="error">有问题</Toned>;
  return isReady(entries, entry) ? (
    <Toned tone="success">可提交</Toned>
  ) : (
    <Toned tone="warning">待补全</Toned>
  );
}

interface Props {
  entries: Entries;
  current: Entry;
  onChoose: (id: string) => void;
}

export function EntryList({ entries, current, onChoose }: Props): ReactNode {
  return (
    <ul style={PLAIN_LIST}>
      {entries.all.map((entry) => {
        const { sellerName, number, gross } = entries.valuesOf(entry);
        const fen = parseFen(String(gross));
        const title =
          [sellerName, number && tailOf(String(number)), entry.originals[0]?.fileName].find(Boolean) ??
          '新发票';
        return (
          <PaneItem
            key={entry.id}
            current={entry.id === current.id}
            onChoose={() => onChoose(entry.id)}
            lines={[
              [String(title), fen !== undefined && yuan(formatFen(fen))],
              [entry.originals.map(kindOf).join('、') || '手工录入', stateOf(entries, entry)],
            ]}
          />
        );
      })}
    </ul>
  );
}
