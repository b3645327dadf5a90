import { fieldOf } from '@qmc/contract';
import type { RecordType } from '@qmc/contract';
import type { Context } from '../context';
import type { Row } from '../records/columns';
import { rowsFound } from '../records/list-query';
import { folded, storedSpellings } from './identity';
import type { Accepted } from './plan-rows';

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
    // With an id, the row is plainly an edit.
    if (outcome !== 'updated' || read.id === before?.id) continue;
    for (const field of telling.filter((each) => each in changed && before?.[each] !== null))
      read.warnings.push(
        `将改写已有${type.label}的${fieldOf(type, field).label}，请在“修改”中核对是不是同一条记录`,
      );
  }
}

/** A domain's own doubts about the records that an import would add. They show in the preview, and stop nothing. */
export interface ImportCaution {
  type: RecordType;
  /** Once for a file. Its function gets each batch in turn, and gives each record's warnings. */
  load(context: Context): Promise<(added: readonly Row[]) => Promise<string[][]>>;
}

export async function loadOwnCautions(
  context: Context,
  type: RecordType,
): Promise<(plans: readonly Accepted[]) => Promise<void>> {
  const cautions: Awaited<ReturnType<ImportCaution['load']>>[] = [];
  for (const each of context.catalog.modules.flatMap(({ importCautions = [] }) => importCautions))
    if (each.type.name === type.name) cautions.push(await each.load(context));
  return async (plans) => {
    const added = plans.filter(({ outcome }) => outcome === 'created');
    for (const warningsOf of added.length > 0 ? cautions : []) {
      const warnings = await warningsOf(added.map(({ before, changed }) => ({ ...before, ...changed })));
      for (const [index, { read }] of added.entries()) read.warnings.push(...(warnings[index] ?? []));
    }
  };
}
