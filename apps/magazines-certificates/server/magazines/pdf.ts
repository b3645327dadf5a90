import { Refusal, streamedBody } from '@qmc/server-kit';
import type { Call, FileKind } from '@qmc/server-kit';
import { PDF_TAIL_BYTES, pdfHeadProblem, pdfTailProblem } from '../../contract';

export function pdfKind(fileName: string, start: Buffer): FileKind {
  const problem = pdfHeadProblem(fileName, start.toString('latin1'));
  if (problem) throw new Refusal(422, problem);
  return { mediaType: 'application/pdf', extension: 'pdf' };
}

/** Fails at the end of a PDF that was cut short, so that it never replaces a whole one. */
export async function* wholePdf(call: Call): AsyncGenerator<Buffer> {
  let tail = Buffer.alloc(0);
  let isPdf: boolean | undefined;
  for await (const chunk of streamedBody(call)) {
    tail = Buffer.concat([tail, chunk]);
    if (tail.length > PDF_TAIL_BYTES) [isPdf, tail] = [true, tail.subarray(-PDF_TAIL_BYTES)];
    yield chunk;
  }
  const text = tail.toString('latin1');
  // A tiny file ends before `pdfKind` has seen it, and that has the better message for one of another kind.
  const problem = (isPdf ?? text.includes('%PDF-')) && pdfTailProblem(text);
  if (problem) throw new Refusal(422, problem);
}
