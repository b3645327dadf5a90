import { addDays, joinIds, splitIds, today } from '@qmc/contract';
import { levelsOf, panelLevelsOf, scheme, settingOf } from '@qmc/magazines-certificates/contract';
import { CERTIFICATES_LOCK, loadSchemes } from '@qmc/magazines-certificates/services';
import { fieldOf, nameOf } from '@qmc/records/contract';
import type { Attempt, Derivation, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { assessment, OPEN, waitOf } from '../../contract';
import { isOfAgency, loadOffices, refusalOfAgency, unitOfCase } from '../offices';
import { ASSESSMENTS_LOCK, tablesOf } from '../tables';
import type { CaseRow } from '../tables';

const SERIAL_DIGITS = 5;

/** Gives the year's next numbers. */
async function loadNumbers(context: Context): Promise<() => string> {
  const prefix = `PG-${today().slice(0, 4)}-`;
  const last = await tablesOf(context)
    .selectFrom('assessment')
    .select('number')
    .where('number', '>', prefix)
    .where('number', '<', `${prefix}A`)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  let serial = Number(last?.number?.slice(prefix.length) ?? 0);
  return () => prefix + String((serial += 1)).padStart(SERIAL_DIGITS, '0');
}

export const caseDerivation: Derivation = {
  type: assessment,
  async load(context) {
    const [schemes, offices, nextNumber] = [
      await loadSchemes(context),
      await loadOffices(context),
      await loadNumbers(context),
    ];
    return (row, before) => {
      const after = row as Partial<CaseRow> & Pick<CaseRow, 'status' | 'agencyId' | 'appliedOn' | 'level'>;
      const rules = schemes.get(String(after.schemeId));
      if (!rules || !after.appliedOn) return {};
      const changed = (...names: string[]): boolean => names.some((name) => row[name] !== before?.[name]);
      const wait = waitOf(after.status);
      // An imported case has been in its stage for nobody knows how long.
      const isFirstStage =
        after.status === 'applied' && (!after.stageFrom || after.stageFrom === before?.appliedOn);
      const stageFrom = isFirstStage ? after.appliedOn : (after.stageFrom ?? today());
      const due =
        wait &&
        (wait.due === 'visitFrom' || wait.due === 'visitTo'
          ? after[wait.due]
          : addDays(stageFrom, settingOf(rules, wait.due)));
      const isPanel = after.kind !== 'surveillance' && panelLevelsOf(rules).includes(after.level);
      return {
        number: after.number ?? nextNumber(),
        stageFrom,
        teamIds: joinIds([...splitIds(after.memberIds), ...splitIds(after.leaderId)]),
        ...(changed('status', 'stageFrom', 'appliedOn', 'visitFrom') && { dueOn: due ?? null, owner: null }),
        // Kept from then on, so that a change of the scheme does not catch a case halfway.
        ...((!after.review || changed('level', 'kind')) && { review: isPanel ? 'panel' : 'staff' }),
        ...(after.status === 'passed' && { grantedLevel: after.grantedLevel ?? after.level }),
        ...((!after.unitId || changed('agencyId')) && { unitId: unitOfCase(context, offices, after) }),
      };
    };
  },
};

const AS_ACCEPTED = ['kind', 'level', 'agencyId', 'appliedOn'];

function refusalToRewrite({ before, after, action = 'update' }: Attempt): Refusal | undefined {
  // The enterprise is fixed, so only a merge of two changes it.
  const isMerge = after.enterpriseId !== before?.enterpriseId;
  if (
    !before ||
    before.deletedAt ||
    isMerge ||
    action in assessment.actions ||
    ['attach', 'import-remove'].includes(action)
  )
    return undefined;
  const [name, status] = [nameOf(assessment, before), String(before.status)];
  if (!OPEN.includes(status)) return new Refusal(409, `${name}已结束，留作记录，不能修改或删除`);
  if (waitOf(status)?.stage === 'application') return undefined;
  if (after.deletedAt) return new Refusal(409, `${name}已受理，不能删除；不再进行请撤回`);
  const fixed = [...AS_ACCEPTED, ...(status === 'reviewing' ? ['scope'] : [])].find(
    (field) => after[field] !== before[field],
  );
  return fixed
    ? invalidField(fixed, `${fieldOf(assessment, fixed).label}在这个阶段不能修改；有误请撤回后重新申请`)
    : undefined;
}

/** A surveillance may run beside a renewal or an upgrade, but no two of either. */
function placeOf({ enterpriseId, schemeId, kind }: Partial<Record<string, unknown>>): string {
  return JSON.stringify([enterpriseId, schemeId, kind === 'surveillance']);
}

export const caseGuard: RecordGuard = {
  type: assessment,
  lock: ASSESSMENTS_LOCK,
  async load(context) {
    const [schemes, offices] = [await loadSchemes(context), await loadOffices(context)];
    const open = await tablesOf(context)
      .selectFrom('assessment')
      .select(['enterpriseId', 'schemeId', 'kind'])
      .where('status', 'in', OPEN)
      .where('deletedAt', 'is', null)
      .execute();
    const taken = new Set(open.map(placeOf));
    return (attempt) => {
      const { before, after } = attempt;
      const isHandedIn =
        before &&
        isOfAgency(context, before) &&
        (before.status === 'reviewing' || !OPEN.includes(String(before.status)));
      const refusal = isHandedIn
        ? new Refusal(403, `${nameOf(assessment, before)}已交协会或已结束，机构不能再改动`)
        : refusalToRewrite(attempt);
      if (refusal ?? after.deletedAt) return refusal;
      const changed = (field: string): boolean =>
        !before || before.deletedAt !== null || after[field] !== before[field];
      const rules = schemes.get(String(after.schemeId));
      const levels = rules ? levelsOf(rules) : [];
      const unknown = ['level', 'grantedLevel'].find(
        (field) => changed(field) && after[field] && !levels.includes(String(after[field])),
      );
      if (unknown)
        return invalidField(
          unknown,
          `“${String(rules?.name)}”没有“${String(after[unknown])}”这个等级，只有${levels.join('、')}`,
        );
      const misplaced = changed('agencyId') && refusalOfAgency(context, offices, String(after.agencyId));
      if (misplaced) return misplaced;
      const arrives = !before || before.deletedAt !== null || placeOf(after) !== placeOf(before);
      if (!arrives || !OPEN.includes(String(after.status))) return undefined;
      if (taken.has(placeOf(after)))
        return invalidField(
          'enterpriseId',
          `这家企业在该方案下已有进行中的评估项目${before && changed('enterpriseId') ? '，请先撤回一个' : ''}`,
        );
      // An import asks about all its rows before it writes one.
      taken.add(placeOf(after));
      return undefined;
    };
  },
};

export const levelGuard: RecordGuard = {
  type: scheme,
  lock: CERTIFICATES_LOCK,
  async load(context) {
    const used = await tablesOf(context)
      .selectFrom('assessment')
      .select(['schemeId', 'level'])
      .distinct()
      .where('status', 'in', OPEN)
      .where('deletedAt', 'is', null)
      .execute();
    return ({ after }) => {
      const lost = used.find(
        ({ schemeId, level }) =>
          schemeId === after.id && !levelsOf({ levels: String(after.levels) }).includes(level),
      );
      return lost && invalidField('levels', `有“${lost.level}”的评估项目在进行中，这个等级不能删除或改名`);
    };
  },
};
