import type { Context } from '@qmc/server-kit';
import { fieldOf, pickedFieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import { rowsFound } from '../storage/list-query';
import { folded, storedSpellings } from './identity';
import type { Layout } from './import-columns';
import type { ImportedFiles } from './imported-files';
import type { Findings } from './importer';
import { rejected } from './plan-rows';
import type { Accepted, Plan } from './plan-rows';

const ORGANISATION = /公司|集团|中心|大学|[厂院所店社会局校行场部站馆队厅处室园]|[a-z]/i;

/** Overwriting one of these suggests that the row is about a namesake, or about a later event. */
function tellingFields(type: RecordType): string[] {
  return Object.entries(type.fields)
    .filter(
      ([name, field]) =>
        field.sensitive ?? (['money', 'date'].includes(field.type) || type.match?.flat().includes(name)),
    )
    .map(([name]) => name);
}

async function takenTitles(
  context: Context,
  type: RecordType,
  plans: readonly Accepted[],
): Promise<Set<string>> {
  const titles = plans.flatMap(({ read }) => storedSpellings(read.values[type.title] ?? ''));
  if (titles.length === 0 || type.match?.at(-1)?.join() !== type.title) return new Set();
  const rows = await rowsFound(context, type, {})
    .select(type.title)
    .distinct()
    .where(type.title, 'in', titles)
    .execute();
  return new Set(rows.map((row) => folded(row[type.title] ?? '')));
}

/** Adds a warning to each row that follows the rules, and yet may not be what the clerk meant. */
export async function addCautions(
  context: Context,
  type: RecordType,
  plans: readonly Accepted[],
): Promise<void> {
  const title = fieldOf(type, type.title);
  const telling = tellingFields(type);
  const taken = await takenTitles(
    context,
    type,
    plans.filter(({ outcome }) => outcome === 'created'),
  );
  const isBare = ({ read }: Accepted): boolean =>
    Object.keys({ ...read.values, ...read.masked }).length === 1;
  const othersAreFuller = plans.filter(isBare).length * 2 < plans.length;
  for (const plan of plans) {
    const { outcome, read, before, changed } = plan;
    const name = folded(read.values[type.title] ?? '');
    if (outcome === 'created' && taken.has(name))
      read.warnings.push(`已有同名的${type.label}，但号码或其他识别信息不同，将另外新增一条`);
    if (outcome === 'created' && othersAreFuller && isBare(plan) && !ORGANISATION.test(name))
      read.warnings.push(`只填了${title.label}，将作为${type.label}新增；如果是分组标题，请删掉这一行`);
    const unused = Object.keys(read.extra).map((each) => pickedFieldOf(type, each).label);
    if (outcome !== 'created' && unused.length > 0)
      read.warnings.push(`已有这条${type.label}；导入不比较它的${unused.join('、')}，也不改写`);
    // With an id, the row is plainly an edit.
    if (outcome !== 'updated' || read.id === before?.id) continue;
    for (const field of telling.filter((each) => each in changed && before?.[each] !== null))
      read.warnings.push(
        `将改写已有${type.label}的${fieldOf(type, field).label}，请在“修改”中核对是不是同一条记录`,
      );
  }
}

/** Has the type's importer look at the records that each batch would add. */
export async function loadOwnCheck(
  context: Context,
  layout: Layout,
  files: ImportedFiles,
): Promise<(plans: Plan[]) => Promise<Plan[]>> {
  const check = await layout.importer.loadCheck?.(context, files);
  return async (plans) => {
    const added = plans.filter((plan): plan is Accepted => plan.outcome === 'created');
    if (!check || added.length === 0) return plans;
    const found = await check(
      added.map(({ before, changed, read }) => ({ ...before, ...changed, ...read.extra })),
    );
    const findings = new Map<Plan, Findings | undefined>(added.map((plan, index) => [plan, found[index]]));
    return plans.map((plan) => {
      const { problem, warnings = [] } = findings.get(plan) ?? {};
      if (plan.outcome === 'rejected') return plan;
      plan.read.warnings.push(...warnings);
      return problem ? rejected(layout, plan.read, [problem]) : plan;
    });
  };
}
