import { fieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import { isUniqueKey, keysOf } from './identity';
import type { ReadRow } from './read-rows';

/** A later row may take the number of a rejected one, which could then never be imported once it is fixed. */
export class RejectedKeys {
  private readonly rows = new Map<string, number>();

  constructor(private readonly type: RecordType) {}

  private uniqueKeysOf({ values }: ReadRow): [index: number, key: string][] {
    return keysOf(this.type, values).flatMap((key, index): [number, string][] =>
      key !== null && isUniqueKey(this.type, index) ? [[index, `${index}:${key}`]] : [],
    );
  }

  remember(read: ReadRow): void {
    for (const [, key] of this.uniqueKeysOf(read)) this.rows.set(key, read.row);
  }

  warnIfTaken(read: ReadRow): void {
    if (this.rows.size === 0) return;
    const [index, key] = this.uniqueKeysOf(read).find(([, each]) => this.rows.has(each)) ?? [];
    if (index === undefined || key === undefined) return;
    const labels = this.type.match?.[index]?.map((name) => fieldOf(this.type, name).label) ?? [];
    read.warnings.push(
      `${labels.join('、')}与有错误的第 ${String(this.rows.get(key))} 行相同，请先核对它属于哪一行`,
    );
  }
}
