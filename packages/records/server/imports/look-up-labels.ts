import { isCoded } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { importableFields, pickedFieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import { ownDictionary } from '../options/dictionaries';
import type { Row } from '../storage/columns';
import type { Layout } from './import-columns';
import { interpreterOf, optionInterpreter } from './interpreters';
import type { Meaning } from './interpreters';
import type { ReadRow } from './read-rows';
import { comingEntries } from './value-choices';

/** What each text means, by field. */
export type Meanings = Map<string, Map<string, Meaning>>;

export async function lookUpLabels(
  context: Context,
  layout: Layout,
  rows: readonly ReadRow[],
): Promise<Meanings> {
  const meanings: Meanings = new Map();
  for (const [name, field] of Object.entries(importableFields(layout.type))) {
    if (!isCoded(field)) continue;
    const texts = [...new Set(rows.flatMap(({ labels }) => labels[name] ?? []))];
    if (texts.length === 0) continue;
    const interpret = await interpreterOf(context, field, texts, comingEntries(layout, field));
    meanings.set(name, new Map(texts.map((text) => [text, interpret(text)])));
  }
  return meanings;
}

export type MeaningIn = (record: Row, name: string, text: string) => Meaning | undefined;

/** Reads a text among the values that suit its record, where those are fewer than its field's. */
export async function loadMeaningIn(
  context: Context,
  type: RecordType,
  meanings: Meanings,
): Promise<MeaningIn> {
  const narrowed = new Map<string, (record: Row, text: string) => Meaning>();
  for (const name of meanings.keys()) {
    const field = pickedFieldOf(type, name);
    if (field.type !== 'dictionary') continue;
    const suiting = await ownDictionary(context, field.dictionary)?.narrow(context);
    if (!suiting) continue;
    narrowed.set(name, (record, text) =>
      optionInterpreter(
        field,
        suiting(record).map((value) => ({ value, label: value, detail: null })),
      )(text),
    );
  }
  return (record, name, text) => {
    const near = narrowed.get(name)?.(record, text);
    return near?.value === undefined ? meanings.get(name)?.get(text) : near;
  };
}
