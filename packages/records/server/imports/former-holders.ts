import type { Context } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { allRows } from '../storage/stored-records';
import { namesIn } from './identity';

/** By each folded title that records once had, the ids of those records. */
type Holders = ReadonlyMap<string, readonly string[]>;

/** No index finds a name within a list of them, so one pass over a file reads them all once. */
export class FormerHolders {
  private readonly byType = new Map<string, Holders>();

  async of(context: Context, type: RecordType): Promise<Holders> {
    const { name, formerTitles } = type;
    const known = this.byType.get(name);
    if (known || !formerTitles) return known ?? new Map();
    const renamed: Row[] = await allRows(context, type)
      .select(['id', formerTitles])
      .where(formerTitles, 'is not', null)
      .execute();
    const holders = new Map<string, string[]>();
    for (const row of renamed)
      for (const title of namesIn(row[formerTitles]))
        holders.set(title, [...(holders.get(title) ?? []), String(row.id)]);
    this.byType.set(name, holders);
    return holders;
  }
}
