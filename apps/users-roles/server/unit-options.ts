import type { Option } from '@qmc/records/contract';
import type { Context } from '@qmc/server-kit';

/** The live units from the top down, each with the units above it, which tell two 办公室 apart. */
export async function unitOptions({ db }: Context): Promise<Option[]> {
  const units = await db
    .selectFrom('unit')
    .select(['id', 'parentId', 'name'])
    .where('deletedAt', 'is', null)
    .orderBy('position', (by) => by.asc().nullsLast())
    .orderBy('nameSort')
    .execute();
  const below = (parentId: string | null, trail: string[]): Option[] =>
    units
      .filter((each) => each.parentId === parentId)
      .flatMap(({ id, name }) => [
        { value: id, label: name, detail: trail.slice(1).join(' / ') || null },
        ...below(id, [...trail, name]),
      ]);
  return below(null, []);
}
