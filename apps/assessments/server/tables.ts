import { splitIds } from '@qmc/contract';
import type { agency, evaluator, expert } from '@qmc/enterprises-agencies-evaluators/contract';
import type { approvalBatch, approvalEntry, certificate } from '@qmc/magazines-certificates/contract';
import type { RowOf } from '@qmc/records/server';
import type { Context, Tables } from '@qmc/server-kit';
import type { Kysely } from 'kysely';
import type { assessment, finding, meeting, SheetRow, Step } from '../contract';

/** Cases, findings and meetings are written in turn, so that two cannot book one evaluator or take one number. */
export const ASSESSMENTS_LOCK = 'assessments';

export type CaseRow = RowOf<typeof assessment>;

type OwnTables = {
  assessment: CaseRow;
  finding: RowOf<typeof finding>;
  reviewMeeting: RowOf<typeof meeting>;
  assessmentStep: Omit<Step, 'operator'> & {
    id: string;
    assessmentId: string;
    days: number;
    accountId: string | null;
  };
  /** `opinions` is JSON. */
  reviewEntry: Pick<SheetRow, 'assessmentId' | 'result' | 'level' | 'reason'> & {
    meetingId: string;
    opinions: string;
  };
};

/** Other domains' records, as their contracts describe them. They are only read here. */
type OtherTables = {
  agency: RowOf<typeof agency>;
  evaluator: RowOf<typeof evaluator>;
  expert: RowOf<typeof expert>;
  certificate: RowOf<typeof certificate>;
  approvalBatch: RowOf<typeof approvalBatch>;
  approvalEntry: RowOf<typeof approvalEntry>;
};

export function tablesOf({ db }: Context): Kysely<Tables & OwnTables & OtherTables> {
  return db.withTables<OwnTables & OtherTables>();
}

/** For `in`, which takes no empty list. */
export function idsOf<Key extends string>(
  records: readonly Record<Key, string | null>[],
  key: Key,
): string[] {
  return ['', ...new Set(records.flatMap((record) => splitIds(record[key])))];
}
