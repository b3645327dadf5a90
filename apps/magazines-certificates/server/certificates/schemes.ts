import type { Option } from '@qmc/records/contract';
import { listRecords, rowsFound } from '@qmc/records/server';
import type { RecordGuard } from '@qmc/records/server';
import { invalidField } from '@qmc/server-kit';
import type { Context, Refusal } from '@qmc/server-kit';
import { accreditation, levelsOf, scheme, schemeProblem } from '../../contract';
import type { Scheme } from '../../contract';
import { CERTIFICATES_LOCK, loadSchemes } from '../../services';
import { certificateTables } from './tables';

export async function activeSchemes(context: Context, keyword?: string): Promise<Option[]> {
  const sort = [{ field: 'name', order: 'asc' } as const];
  const { content } = await listRecords(context, scheme, {
    keyword,
    sort,
    size: 50,
    filters: { status: 'active' },
  });
  return content.map(({ id, name }) => ({ value: id, label: name, detail: null }));
}

/** By scheme. Every read of a scheme asks, so each level is probed in the index and the register is never scanned. */
async function levelsInUse(context: Context): Promise<Map<string, string[]>> {
  const db = certificateTables(context);
  const used = new Map<string, string[]>();
  for (const [schemeId, rules] of await loadSchemes(context)) {
    const levels = levelsOf(rules);
    const ofScheme = db
      .selectFrom('certificate')
      .select('level')
      .where('schemeId', '=', schemeId)
      .where('deletedAt', 'is', null);
    const found = await db
      .selectNoFrom(
        levels.map((level, index) => ofScheme.where('level', '=', level).limit(1).as(`level${index}`)),
      )
      .executeTakeFirstOrThrow();
    used.set(
      schemeId,
      Object.values(found).filter((level) => level !== null),
    );
  }
  return used;
}

export const schemeGuard: RecordGuard = {
  type: scheme,
  lock: CERTIFICATES_LOCK,
  async load(context) {
    const used = await levelsInUse(context);
    const approved = await rowsFound(context, accreditation, {})
      .select(['schemeId', 'highestLevel'])
      .distinct()
      .execute();
    return ({ after }): Refusal | undefined => {
      const values = after as unknown as Scheme;
      const problem = schemeProblem(values);
      if (problem) return invalidField(problem.field, problem.message);
      const lost = used.get(values.id)?.find((level) => !levelsOf(values).includes(level));
      if (lost) return invalidField('levels', `已有“${lost}”的证书，这个等级不能删除或改名`);
      const limit = approved.find(
        ({ schemeId, highestLevel }) =>
          schemeId === values.id && !levelsOf(values).includes(String(highestLevel)),
      );
      return (
        limit &&
        invalidField(
          'levels',
          `有评价机构的最高可评等级是“${String(limit.highestLevel)}”，请先修改它的认可方案`,
        )
      );
    };
  },
};
