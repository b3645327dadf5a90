export type Flag = 0 | 1;

export type ScopeKind = 'all' | 'unit-and-below' | 'unit' | 'chosen-units' | 'own';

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
export interface Tables {
  schemaMigration: { id: string; appliedAt: string };
  serverInstance: { id: string; seenAt: string };
  storeSetting: { name: string; value: string };
  installedDefault: { name: string };
  unit: RecordColumns & { parentId: string | null; name: string };
  role: RecordColumns & { code: string; name: string; scope: ScopeKind };
  rolePermission: { roleId: string; permission: string };
  roleUnit: { roleId: string; unitId: string };
  account: RecordColumns & {
    login: string;
    name: string;
    email: string | null;
    landline: string | null;
    avatarName: string | null;
    passwordHash: string | null;
    /** Null while the password is one that was handed out. */
    passwordChosenAt: string | null;
    mustChangePassword: Flag;
    disabled: Flag;
  };
  accountRole: { accountId: string; roleId: string };
  session: {
    id: string;
    accountId: string;
    tokenHash: string;
    cookieHash: string;
    method: 'password' | 'link';
    remembered: Flag;
    mustChangePassword: Flag;
    address: string | null;
    createdAt: string;
    seenAt: string;
    expiresAt: string;
  };
  apiToken: {
    id: string;
    accountId: string;
    name: string;
    tokenHash: string;
    createdAt: string;
    expiresAt: string;
  };
  throttle: { name: string; hits: number; expiresAt: string };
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
  };
  loginLog: {
    id: string;
    at: string;
    login: string;
    accountId: string | null;
    event: LoginEvent;
    address: string | null;
    userAgent: string | null;
  };
  auditLog: {
    id: string;
    at: string;
    actorId: string | null;
    actorLogin: string;
    action: string;
    resource: string;
    recordId: string | null;
    summary: string;
    outcome: 'done' | 'refused';
    address: string | null;
    requestId: string | null;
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
    mediaType: string;
    bytes: number;
    sha256: string;
    createdBy: string | null;
    createdAt: string;
  };
  recordHistory: {
    resource: string;
    recordId: string;
    version: number;
    at: string;
    actorId: string | null;
    action: string;
    /** JSON: `{field: [before, after]}`. */
    changes: string;
    auditId: string;
  };
}

export type LoginEvent =
  | 'signed-in'
  | 'signed-in-by-link'
  | 'signed-out'
  | 'wrong-captcha'
  | 'wrong-password'
  | 'throttled'
  | 'invalid-link';
