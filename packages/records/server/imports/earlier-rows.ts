import type { RecordType } from '../../contract';
import { isUniqueKey } from './identity';
import type { Keys } from './identity';

interface Seen {
  row: number;
  /** Bit n is set if the row has key n. */
  has: number;
}

interface Repeated {
  row: number;
  /** Which key they share. Without one, they matched the same record. */
  key?: number;
}

function shapeOf(keys: Keys): number {
  return keys.reduce((bits, key, index) => (key === null ? bits : bits | (1 << index)), 0);
}

/** The rows that are accepted but not yet written. A later row is planned as if they were. */
export class EarlierRows {
  private readonly byRecord = new Map<string, { row: number; keys: Keys }>();
  private readonly byKey: Map<string, Seen[]>[];
  private readonly unique: boolean[];

  constructor(type: RecordType) {
    this.byKey = (type.match ?? []).map(() => new Map<string, Seen[]>());
    this.unique = this.byKey.map((_seen, index) => isUniqueKey(type, index));
  }

  /** The keys that an earlier row gives a stored record. */
  keysOf(recordId: string): Keys | undefined {
    return this.byRecord.get(recordId)?.keys;
  }

  /** The earlier row that a row repeats. `keys` are those that its record would have. */
  repeatedBy(keys: Keys, recordId: string | undefined, existing: boolean): Repeated | undefined {
    const has = shapeOf(keys);
    for (const [key, text] of keys.entries()) {
      // A row about an `existing` record may share a name, and an earlier key that both have has told them apart.
      const twin = this.byKey[key]
        ?.get(text ?? '')
        ?.find((other) => this.unique[key] || (!existing && (other.has & has) % (1 << key) === 0));
      if (twin) return { row: twin.row, key };
    }
    return this.byRecord.get(recordId ?? '');
  }

  remember(row: number, keys: Keys, recordId?: string): void {
    const has = shapeOf(keys);
    if (recordId !== undefined) this.byRecord.set(recordId, { row, keys });
    for (const [index, text] of keys.entries()) {
      const list = this.byKey[index]?.get(text ?? '') ?? [];
      // One row of each shape stands for all, which keeps a file of namesakes from taking quadratic time.
      if (text !== null && !list.some((other) => other.has === has))
        this.byKey[index]?.set(text, [...list, { row, has }]);
    }
  }
}
