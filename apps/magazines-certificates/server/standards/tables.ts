import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { groupStandard, Period, PublicityType, StageVerb, standardComment } from '../../contract';

export type PublicityRow = Period & {
  id: string;
  standardId: string;
  type: PublicityType;
  withdrawnOn: string | null;
  /** The attachments that are public meanwhile, joined by commas. */
  fileIds: string | null;
};

export type StandardTables = {
  groupStandard: RowOf<typeof groupStandard>;
  standardComment: RowOf<typeof standardComment>;
  /** A change of stage. `version` is the one that it gave the project. */
  standardStep: {
    standardId: string;
    version: number;
    verb: StageVerb;
    happenedOn: string;
    note: string | null;
  };
  standardPublicity: PublicityRow;
};

/** Every row, whatever the actor's scope. */
export function standardTables({ db }: Pick<Context, 'db'>): Kysely<Tables & StandardTables> {
  return db.withTables<StandardTables>();
}

export function stepsOf(context: Context, standardId: string): Promise<StandardTables['standardStep'][]> {
  return standardTables(context)
    .selectFrom('standardStep')
    .selectAll()
    .where('standardId', '=', standardId)
    .orderBy('version')
    .execute();
}
