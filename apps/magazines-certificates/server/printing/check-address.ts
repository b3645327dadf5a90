// A certificate that was lost in a restore and imported again has another id. So its code also holds its number,
// with a hash of its holder: the number alone might since have been given to another.
import { hashSecret } from '@qmc/server-kit';
import { checkPagePath } from '../../contract';
import type { Certificate } from '../../contract';

type Printed = Pick<Certificate, 'number' | 'holderName'>;

/** Printed codes hold it for years, so it must never change. */
export function holderHash({ number, holderName }: Printed): string {
  return hashSecret(`${number} ${holderName.normalize('NFKC').replace(/\s/g, '').toUpperCase()}`).slice(
    0,
    10,
  );
}

export function checkAddress(record: Printed & { id: string }): string {
  return `${checkPagePath(record.id)}?n=${encodeURIComponent(record.number)}&h=${holderHash(record)}`;
}
