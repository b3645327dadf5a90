import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { certificate, scheme, surveillance } from '../../contract';

type CertificateTables = {
  scheme: RowOf<typeof scheme>;
  certificate: RowOf<typeof certificate>;
  surveillance: RowOf<typeof surveillance>;
  certificateEvent: {
    id: string;
    certificateId: string;
    action: string;
    happenedOn: string;
    reason: string;
    otherId: string | null;
    accountId: string | null;
  };
  /** The last serial given out between a prefix and a suffix, by whichever scheme. */
  certificateCounter: { prefix: string; suffix: string; serial: number };
};

export function certificateTables({ db }: Pick<Context, 'db'>): Kysely<Tables & CertificateTables> {
  return db.withTables<CertificateTables>();
}
