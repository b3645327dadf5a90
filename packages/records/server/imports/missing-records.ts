import { readField } from '@qmc/contract';
import { newId } from '@qmc/server-kit';
import { fieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import type { Stored } from '../storage/stored-records';
import { ambiguity } from './find-referred';
import type { Mention } from './find-referred';
import { folded } from './identity';

/** A record that rows refer to, and that does not exist yet. */
export interface Missing extends Mention {
  type: RecordType;
  id: string;
  title: string;
  /** The field that holds `code`. */
  codeField?: string;
  /** The first row that names it. */
  row: number;
  /** A record of an undone import that comes back as this one. */
  undone?: Stored;
}

export type Wanted = Omit<Missing, 'id' | 'title'> & Mention;

/** By type and title: the code that only a later row gives. */
export type LateCodes = Record<string, string>;

export function keyOf(type: RecordType, text: string): string {
  return `${type.name} ${folded(text)}`;
}

export function valuesOf({ type, title, codeField, code }: Missing): Row {
  return { [type.title]: title, ...(codeField && code && { [codeField]: code }) };
}

/** The missing records that the rows so far have named, each once. A later row is planned as if they existed. */
export class MissingRecords {
  private readonly byId = new Map<string, Missing>();
  private readonly byCode = new Map<string, Missing>();
  private readonly byTitle = new Map<string, Missing[]>();

  /** Filled by the check, which sees the whole file. The import sees one batch at a time, and needs them. */
  readonly lateCodes: LateCodes = {};

  get all(): Missing[] {
    return [...this.byId.values()];
  }

  /** The record that a row means, or why there is none. Nothing is noted until its row is accepted. */
  propose(wanted: Wanted): Missing | string {
    const { type, title, code, codeField, undone } = wanted;
    const coded = code && this.byCode.get(keyOf(type, code));
    if (coded) return coded;
    const titleField = fieldOf(type, type.title);
    if (!title) return `没有代码为 ${String(code)} 的${type.label}，请核对，或补上${titleField.label}`;
    const { problem } = readField(titleField, title);
    if (problem) return problem;
    const [named, ...others] = (this.byTitle.get(keyOf(type, title)) ?? []).filter(
      (each) => !code || !each.code,
    );
    if (others.length > 0) return ambiguity(type, others.length + 1, title, codeField);
    if (named) return { ...named, code: named.code ?? code };
    const id = undone && !this.byId.has(undone.id) ? undone.id : newId();
    return { ...wanted, id, title, undone: id === undone?.id ? undone : undefined };
  }

  remember(missing: Missing): void {
    const { type, id, title, code } = missing;
    const known = this.byId.get(id);
    const key = keyOf(type, title);
    if (known && !known.code && code) this.lateCodes[key] = known.code = code;
    if (code) this.byCode.set(keyOf(type, code), known ?? missing);
    if (known) return;
    this.byId.set(id, missing);
    this.byTitle.set(key, [...(this.byTitle.get(key) ?? []), missing]);
  }
}
