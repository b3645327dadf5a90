import { isCoded, isInput } from '@qmc/contract';
import type { RecordType } from '../../contract';

/** The fields that it makes sense to set alike on many records. */
export function batchFields(type: RecordType): string[] {
  return Object.entries(type.fields)
    .filter(([, field]) => isCoded(field) && isInput(field) && !field.fixed)
    .map(([name]) => name);
}
