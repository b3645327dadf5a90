import { readField } from '@qmc/contract';
import { notice, UNTITLED } from '../../contract';
import type { ContentField } from '../../contract';

/** A draft may leave any field empty. */
export function readContent(name: ContentField, raw: unknown): ReturnType<typeof readField> {
  const reading = readField({ ...notice.fields[name], required: false }, raw);
  return name === 'title' && reading.value === null ? { value: UNTITLED } : reading;
}
