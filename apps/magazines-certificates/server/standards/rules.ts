import { nameOf, permissionOf, today } from '@qmc/contract';
import { invalidField, reachedBy, Refusal } from '@qmc/server-kit';
import type { Attempt, Derivation, RecordGuard } from '@qmc/server-kit';
import {
  groupStandard,
  hasOpenPublicity,
  readStandardNumber,
  standardComment,
  takesComments,
} from '../../contract';
import type { GroupStandard } from '../../contract';
import { standardTables } from './tables';

// One lock for both types, so that no comment slips in while a project goes to review.
const LOCK = groupStandard.name;

export const standardDerivation: Derivation = {
  type: groupStandard,
  load: () =>
    Promise.resolve(({ standardNumber = null, replaces = null }) => {
      // What is no group standard's number stays as typed: the guard refuses it, or it names a standard of another kind.
      const printed = (typed: string): string => readStandardNumber(typed) ?? typed.trim();
      return {
        standardNumber: standardNumber && printed(String(standardNumber)),
        replaces:
          replaces &&
          String(replaces)
            .split(/[、,，;；]/)
            .map(printed)
            .filter(Boolean)
            .join('、'),
      };
    }),
};

function refusalOncePublished({ before, after }: Attempt): Refusal | undefined {
  if (!before?.publishedOn) return undefined;
  const name = nameOf(groupStandard, before);
  if (after.deletedAt) return new Refusal(409, `${name}已发布过，不能删除；不再使用请废止`);
  return after.standardNumber === before.standardNumber
    ? undefined
    : invalidField('standardNumber', `${name}已发布过，标准编号不能修改`);
}

/** The outlet hides a binned project, so its days would be counted without having been served. */
function refusalInPublicity({ before, after }: Attempt): Refusal | undefined {
  if (!before || before.deletedAt || !after.deletedAt) return undefined;
  return hasOpenPublicity(before as unknown as GroupStandard, today())
    ? new Refusal(409, `${nameOf(groupStandard, before)}的公示还没有结束，请先撤下公示再删除`)
    : undefined;
}

export const standardGuard: RecordGuard = {
  type: groupStandard,
  lock: LOCK,
  async load(context) {
    // The kit's own check of unique keys would compare the number before its dash is put right.
    const numbered = await standardTables(context)
      .selectFrom('groupStandard')
      .select(['id', 'name', 'standardNumber', 'deletedAt'])
      .where('standardNumber', 'is not', null)
      .execute();
    return (attempt) => {
      const { id, standardNumber } = attempt.after;
      if (standardNumber && !readStandardNumber(String(standardNumber)))
        return invalidField('standardNumber', '标准编号应如 T/CAS 290—2017：团体代号、顺序号和 4 位年份');
      const twin = numbered.find((each) => each.standardNumber === standardNumber && each.id !== id);
      if (!twin) return refusalOncePublished(attempt) ?? refusalInPublicity(attempt);
      const holder = (twin.deletedAt ? '已删除的' : '') + nameOf(groupStandard, twin);
      return invalidField('standardNumber', `标准编号与${holder}重复`);
    };
  },
};

export const commentGuard: RecordGuard = {
  type: standardComment,
  lock: LOCK,
  async load(context) {
    const all = standardTables(context).selectFrom('groupStandard').select(['id', 'name', 'status']);
    const projects = new Map((await all.execute()).map((each) => [each.id, each]));
    const reach = reachedBy(context.actor, permissionOf(standardComment, 'add'), groupStandard.name);
    const reached = new Set((await all.where(reach).execute()).map(({ id }) => id));
    return ({ before, after }) => {
      const project = projects.get(String(after.standardId));
      if (!project) return undefined;
      const name = nameOf(groupStandard, project);
      // An unhandled comment holds its project back, so not everyone who can read that may add one.
      if (!before && !reached.has(project.id)) return new Refusal(403, `${name}不在您的数据范围内`);
      if (!takesComments(project)) return new Refusal(409, `${name}已批准或废止，意见不能再增删或修改`);
      return after.handling && after.handling !== 'adopted' && !after.grounds
        ? invalidField('grounds', '部分采纳或不采纳时，请填写处理理由')
        : undefined;
    };
  },
};
