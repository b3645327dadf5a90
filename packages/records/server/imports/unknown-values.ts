import { isCoded } from '@qmc/contract';
import type { CodedField } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { importableFields, loose, permissionOf } from '../../contract';
import type { Option, UnknownValue } from '../../contract';
import { listedOptions, selectOptions, targetOf } from '../options/options';
import { isDetail } from './details';
import { headerOf } from './import-columns';
import type { Layout } from './import-columns';
import { readRegion, regionsNamed } from './read-region';
import type { ReadRow } from './read-rows';
import { likeness } from './usual-forms';
import { mayAddTo } from './value-choices';

const LISTED = 200;
const LEAST_LIKENESS = 0.45;
const NEGATED = /^[非不无未]/;

type Candidate = Pick<Option, 'value' | 'label'> & { otherLabels?: readonly string[] };

function nearest(text: string, candidates: readonly Candidate[]): Candidate | undefined {
  const scored = candidates.map((candidate) => {
    // 不合格 is spelled much like 合格.
    const labels = [candidate.label, ...(candidate.otherLabels ?? [])].filter(
      (label) => NEGATED.test(label) === NEGATED.test(text),
    );
    return { candidate, score: Math.max(0, ...labels.map((label) => likeness(loose(text), loose(label)))) };
  });
  const [best] = scored.sort((one, other) => other.score - one.score);
  return best && best.score >= LEAST_LIKENESS ? best.candidate : undefined;
}

async function suggest(
  context: Context,
  { type }: Layout,
  name: string,
  field: CodedField,
  text: string,
): Promise<Candidate | undefined> {
  if (field.type === 'region') {
    const short = regionsNamed(text.slice(0, 2)).regions;
    const region =
      readRegion([text]).region ??
      regionsNamed(text).regions[0] ??
      (short.length === 1 ? short[0] : undefined);
    return region && { value: region.code, label: region.label };
  }
  if (field.type !== 'reference')
    return nearest(
      text,
      (await listedOptions(context, field)).filter(({ disabled }) => !disabled),
    );
  if (field.many || !context.actor.grants.has(permissionOf(targetOf(context, field), 'view')))
    return undefined;
  const search = (keyword: string): Promise<Option[]> =>
    selectOptions(context, type, { field: name, keyword });
  return nearest(text, [...(await search(loose(text).slice(0, 4))), ...(await search(''))]);
}

/** Counts the texts of a file that are none of their column's options. */
export class UnknownValues {
  private readonly byColumn = new Map<number, Map<string, { text: string; count: number }>>();

  note({ unknown }: ReadRow): void {
    for (const { column, text } of unknown) {
      const texts = this.byColumn.get(column) ?? new Map<string, { text: string; count: number }>();
      const seen = texts.get(loose(text)) ?? { text, count: 0 };
      seen.count += 1;
      this.byColumn.set(column, texts.set(loose(text), seen));
    }
  }

  async list(context: Context, layout: Layout): Promise<UnknownValue[]> {
    const listed: UnknownValue[] = [];
    for (const [index, column] of layout.columns.entries()) {
      const name = layout.fields[index] ?? '';
      const field = importableFields(layout.type)[name];
      if (!field || !isCoded(field)) continue;
      const isSkipped = field.type === 'reference' && field.imported?.ifMissing === 'skip';
      const otherwise = isDetail(layout.type, name) ? 'remark' : isSkipped ? 'blank' : 'rejected';
      const texts = [...(this.byColumn.get(index)?.values() ?? [])].sort(
        (one, other) => other.count - one.count,
      );
      for (const { text, count } of texts.slice(0, LISTED)) {
        const near = await suggest(context, layout, name, field, text);
        const suggestion = near ? { value: near.value, label: near.label } : null;
        const addable = mayAddTo(context, field, text);
        listed.push({ column: headerOf(column), field: name, text, count, suggestion, otherwise, addable });
      }
    }
    return listed;
  }
}
