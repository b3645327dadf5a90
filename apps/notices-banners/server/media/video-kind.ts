import { Refusal } from '@qmc/server-kit';
import type { FileKind } from '@qmc/server-kit';
import { videoFormatOf } from '../../contract';

export function videoKind(fileName: string, start: Buffer): FileKind {
  const format = videoFormatOf(fileName, start);
  if ('problem' in format) throw new Refusal(422, format.problem);
  return format;
}
