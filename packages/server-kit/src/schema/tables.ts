import type { ScopeKind } from '@qmc/contract';
import type { Flag, RecordColumns } from '@qmc/database';
import type { LogTables } from './log-tables';

import type { SignInTables } from './sign-in-tables';

/** The tables that every store has. */
interface FoundationTables extends LogTables, SignInTables {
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
  /** Where an attachment is filed, if its record's type has folders. */
  uploadFolder: { name: string; folder: string };
  /** A stored file that no row names. `keptUntil` is null once it has been given up. */
  looseFile: { key: string; keptUntil: string | null };
  fileHold: { id: string; keptUntil: string };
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
}

declare module '@qmc/database' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges
  interface Tables extends FoundationTables {}
}
