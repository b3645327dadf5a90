import { today } from '@qmc/contract';
import { nameOf, permissionOf } from '@qmc/records/contract';
import { reachedBy } from '@qmc/records/server';
import type { Attempt, Derivation, RecordGuard } from '@qmc/records/server';
import { invalidField, Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import {
  ADVANCE_STANDARDS,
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

/** An import skips the steps, and must bring what they would have asked for. */
function refusalOfHistory({ actor }: Context, { after, action }: Attempt): Refusal | undefined {
  if (action !== 'import-add') return undefined;
  const { status, publishedOn, standardNumber } = after;
  if (status !== 'proposed' && !actor.grants.has(ADVANCE_STANDARDS))
    return new Refusal(403, '导入已立项或已发布的团标，须有办理团标各阶段的权限');
  const isInForce = status === 'published' || status === 'reexamining';
  if (isInForce && !publishedOn) return invalidField('publishedOn', '已发布的标准须填写发布日期');
  if (publishedOn && !standardNumber) return invalidField('standardNumber', '已发布的标准须填写标准编号');
  return publishedOn && !isInForce && status !== 'abolished'
    ? invalidField('status', '有发布日期的标准，阶段应为发布、复审或废止')
    : undefined;
}

function refusalOncePublished({ before, after, action }: Attempt): Refusal | undefined {
  if (!before?.publishedOn || action === 'import-remove' || action === 'import-add') return undefined;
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
      if (twin) {
        const holder = (twin.deletedAt ? '已删除的' : '') + nameOf(groupStandard, twin);
        return invalidField('standardNumber', `标准编号与${holder}重复`);
      }
      return (
        refusalOfHistory(context, attempt) ?? refusalOncePublished(attempt) ?? refusalInPublicity(attempt)
      );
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
    const advanced = await standardTables(context)
      .selectFrom('standardStep')
      .select('standardId')
      .distinct()
      .execute();
    return ({ before, after, action }) => {
      const project = projects.get(String(after.standardId));
      if (!project) return undefined;
      const name = nameOf(groupStandard, project);
      // An unhandled comment holds its project back, so not everyone who can read that may add one.
      if (!before && !reached.has(project.id)) return new Refusal(403, `${name}不在您的数据范围内`);
      // A project that came by import has taken no step here, and its comments are history too.
      const isHistory =
        action?.startsWith('import-') && !advanced.some(({ standardId }) => standardId === project.id);
      if (!takesComments(project) && !isHistory)
        return new Refusal(409, `${name}已批准或废止，意见不能再增删或修改`);
      // Old tables often give no grounds, and nobody should invent them.
      return !isHistory && after.handling && after.handling !== 'adopted' && !after.grounds
        ? invalidField('grounds', '部分采纳或不采纳时，请填写处理理由')
        : undefined;
    };
  },
};
