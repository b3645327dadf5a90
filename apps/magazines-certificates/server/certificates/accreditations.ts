import { CERTIFICATES_LOCK, loadSchemes } from '../../services';
import { addDays, today } from '@qmc/contract';
import { addRecord, inScope, listRecords, recordRoutes, recordTypeOf, rowsFound } from '@qmc/records/server';
import type { Derivation, RecordGuard } from '@qmc/records/server';
import { inNameOf, invalidField, Refusal } from '@qmc/server-kit';
import type { Feature, Handle, WriteContext } from '@qmc/server-kit';
import { accreditation, accreditationApi, levelsOf } from '../../contract';

const guard: RecordGuard = {
  type: accreditation,
  lock: CERTIFICATES_LOCK,
  async load(context) {
    const schemes = await loadSchemes(context);
    const agency = recordTypeOf(context.catalog, 'agency');
    const reached = await rowsFound(context, agency, {})
      .select('id')
      .where(inScope(context.actor, agency, 'update'))
      .execute();
    return ({ before, after }) => {
      if (!reached.some(({ id }) => id === after.agencyId))
        return new Refusal(403, '这家评价机构不在您可修改的数据范围内');
      const rules = schemes.get(String(after.schemeId));
      if (
        !rules ||
        after.highestLevel === before?.highestLevel ||
        levelsOf(rules).includes(String(after.highestLevel))
      )
        return undefined;
      return invalidField(
        'highestLevel',
        `“${rules.name}”没有“${String(after.highestLevel)}”这个等级，只有${levelsOf(rules).join('、')}`,
      );
    };
  },
};

const naming: Derivation = {
  type: accreditation,
  async load(context) {
    const schemes = await loadSchemes(context);
    return ({ schemeId }) => ({ schemeName: schemes.get(String(schemeId))?.name ?? null });
  },
};

/** The last two agencies keep their typed text alone, as after an upgrade. */
async function fillDemo(system: WriteContext & Handle): Promise<void> {
  const context = await inNameOf(system, 'clerk');
  const sort = [{ field: 'createdAt', order: 'asc' } as const];
  const { content } = await listRecords(context, recordTypeOf(context.catalog, 'agency'), { sort, size: 4 });
  const schemes = [...(await loadSchemes(context)).values()];
  for (const [index, { id: agencyId }] of content.entries())
    for (const rules of index < 3 ? schemes : schemes.slice(0, 1))
      await addRecord(context, accreditation, {
        agencyId,
        schemeId: rules.id,
        highestLevel: levelsOf(rules)[index < 3 ? 0 : 2],
        validFrom: addDays(today(), -500),
        validTo: addDays(today(), 595),
      });
}

export const accreditations: Feature = {
  records: [accreditation],
  guards: [guard],
  derivations: [naming],
  routes: recordRoutes(accreditationApi),
  fillDemo,
};
