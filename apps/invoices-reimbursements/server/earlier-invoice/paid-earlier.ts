import { fenOf } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { identityOf, mayBeOne, tailOf } from '../../contract';
import type { Invoice, Numbered } from '../../contract';
import { EARLIER_TAIL } from '../identity';
import { tablesOf } from '../tables';

type Face = Numbered & Partial<Pick<Invoice, 'issueDate' | 'gross'>>;
type Earlier = Numbered & { issueDate: string | null; gross: number | null };

/** Where a code is missing, only another date and another amount together tell two invoices apart. */
export function isSameInvoice(face: Face, earlier: Earlier): boolean {
  // Old books write a fiscal receipt's code and its ten digits as one number.
  if (identityOf(face) === identityOf(earlier) || earlier.number === `${face.code ?? '-'}${face.number}`)
    return true;
  const differ = [
    face.issueDate && earlier.issueDate ? face.issueDate !== earlier.issueDate : undefined,
    face.gross && earlier.gross !== null ? fenOf(face.gross) !== earlier.gross : undefined,
  ];
  return mayBeOne(face, earlier) && !differ.every(Boolean);
}

/** Says so of each of these invoices that was paid before the move. */
export async function loadPaidEarlier(
  context: Context,
  faces: readonly Face[],
): Promise<(face: Face) => string | undefined> {
  const namesakes = await tablesOf(context)
    .selectFrom('earlierInvoice')
    .select(['code', 'number', 'issueDate', 'gross', 'paidOn'])
    .where(EARLIER_TAIL, 'in', ['', ...faces.map(tailOf)])
    .where('deletedAt', 'is', null)
    .execute();
  return (face) => {
    const earlier = namesakes.find((each) => isSameInvoice(face, each));
    if (!earlier) return undefined;
    const advice =
      identityOf(face) === identityOf(earlier) && (face.code ?? face.number.length === 20)
        ? ''
        : '（如果这确是另一张，请填写发票代码，并请财务在“往期发票”中为那一张补上代码）';
    return `发票“${face.number}”在启用本系统之前已报销${earlier.paidOn ? `，${earlier.paidOn} 付款` : ''}${advice}`;
  };
}
