import type { ImportSummary, Rejection, ScopeKind } from '@qmc/contract';
import type { LogTables } from './log-tables';
import type { MonitoringTables } from './monitoring-tables';
import type { SignInTables } from './sign-in-tables';

export type Flag = 0 | 1;

/** The columns of every record table. A type, not an interface, so that Kysely can index it. */
export type RecordColumns = {
  id: string;
  version: number;
  unitId: string;
  createdBy: string | null;
  createdAt: string;
  updatedBy: string | null;
  updatedAt: string;
  deletedAt: string | null;
  searchText: string;
};

/** The foundation's tables. A domain adds its own with `db.withTables()`. */
export interface Tables extends LogTables, MonitoringTables, SignInTables {
  schemaMigration: { id: string; appliedAt: string };
  serverInstance: { id: string; seenAt: string };
  storeSetting: { name: string; value: string };
  installedDefault: { name: string };
  unit: RecordColumns & { parentId: string | null; name: string; nameSort: string; position: number | null };
  role: RecordColumns & {
    name: string;
    scope: ScopeKind;
    unitIds: string | null;
    secondFactor: 'optional' | 'required' | null;
  };
  rolePermission: { roleId: string; permission: string };
  account: RecordColumns & {
    login: string;
    name: string;
    roleIds: string | null;
    status: 'active' | 'disabled';
    avatarName: string | null;
    passwordHash: string | null;
    passwordSetAt: string | null;
    /** Null while the password is one that was handed out. */
    passwordChosenAt: string | null;
    mustChangePassword: Flag;
    signedInAt: string | null;
  };
  menu: {
    id: string;
    /** Null for a top menu. */
    parentId: string | null;
    name: string;
    icon: string | null;
    url: string;
    component: string | null;
    permission: string | null;
    position: number;
    hidden: Flag;
    alwaysShow: Flag;
    noCache: Flag;
    affix: Flag;
    activeMenu: string | null;
    version: number;
  };
  /** `accountId` is empty for a change that concerns everyone. */
  topic: { accountId: string; topic: string; version: number };
  notification: {
    id: string;
    accountId: string;
    level: string;
    title: string;
    body: string | null;
    address: string | null;
    at: string;
    readAt: string | null;
  };
  upload: {
    name: string;
    resource: string;
    recordId: string;
    /** As its uploader named it. */
    fileName: string;
    /** Which of the record's pictures it is, if any. */
    picture: string | null;
    mediaType: string;
    bytes: number;
    sha256: string;
    createdBy: string | null;
    createdAt: string;
    removedAt: string | null;
  };
  /** A stored file that no row names. `keptUntil` is null once it has been given up. */
  looseFile: { key: string; keptUntil: string | null };
  fileHold: { id: string; keptUntil: string };
  recordHistory: {
    resource: string;
    recordId: string;
    version: number;
    at: string;
    actorId: string | null;
    action: string;
    /** JSON: `{field: [before, after]}`. */
    changes: string;
    note: string | null;
    auditId: string;
  };
  /** `filledTo` is the last id taken in from before the triggers, and null once all are. */
  sideIndex: { name: string; filledTo: string | null };
  rowTally: { name: string; live: number };
  addRequest: { key: string; recordId: string; expiresAt: string };
  savedView: { accountId: string; resource: string; name: string; search: string; createdAt: string };
  job: {
    id: string;
    kind: string;
    state: 'pending' | 'done' | 'failed';
    actorId: string;
    address: string | null;
    /** JSON: the permissions of the narrow API token that queued it. */
    limitedTo: string | null;
    /** The command that queued it also runs it. If that is stopped, no server goes on with it unasked. */
    byCommand: Flag;
    /** Null while no worker has the job. */
    lease: string | null;
    leaseUntil: string;
    attempts: number;
    error: string | null;
    queuedAt: string | null;
    endedAt: string | null;
    /** The login of whoever asked it to stop. It then ends as failed, unless it was done first. */
    cancelledBy: string | null;
  };
  /** The columns from `choices` on hold JSON: see `Import`. */
  recordImport: {
    id: string;
    resource: string;
    createdBy: string;
    createdAt: string;
    expiresAt: string | null;
    fileName: string;
    state: ImportSummary['state'];
    rowCount: number;
    rowsDone: number;
    auditId: string | null;
    choices: string;
    outline: string | null;
    problem: string | null;
    counts: string;
    preview: string | null;
    undo: string | null;
  };
  importRejection: { importId: string } & Rejection;
  /** `written` is JSON: the row, record id and version of each write, for undoing it. */
  importBatch: { importId: string; position: number; written: string };
}
