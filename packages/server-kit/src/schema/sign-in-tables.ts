import type { Flag, Migration } from '@qmc/database';
import { key, ownedBy, required, unique } from './column-rules';

export interface SignInTables {
  session: {
    id: string;
    accountId: string;
    tokenHash: string;
    cookieHash: string;
    /** `sso-only` is single sign-on to an account whose owner has chosen no password. */
    method: 'password' | 'link' | 'sso' | 'sso-only';
    remembered: Flag;
    mustChangePassword: Flag;
    address: string | null;
    userAgent: string | null;
    createdAt: string;
    seenAt: string;
    expiresAt: string;
  };
  apiToken: {
    id: string;
    accountId: string;
    name: string;
    tokenHash: string;
    /** JSON, or null for all of the owner's. */
    permissions: string | null;
    remote: string | null;
    byCommand: Flag;
    createdAt: string;
    usedAt: string | null;
    expiresAt: string;
  };
  loginLink: { tokenHash: string; accountId: string; expiresAt: string };
  /** The password was right, and the second factor is awaited. */
  pendingSignIn: { cookieHash: string; accountId: string; remember: Flag; expiresAt: string };
  /** `secret` is sealed. `lastStep` is the time step of the last code accepted. */
  secondFactor: { accountId: string; secret: string; lastStep: number; createdAt: string };
  /** A sealed secret that was shown in one session, and counts once a code of it has been typed. */
  enrolment: { sessionId: string; secret: string; expiresAt: string };
  recoveryCode: { codeHash: string; accountId: string };
  throttle: { name: string; login: string | null; hits: number; allowed: number; expiresAt: string };
}

export const signIn: Migration = {
  name: '006-sign-in',
  async up({ db: { schema } }) {
    await schema
      .createTable('session')
      .addColumn('id', 'text', key)
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('tokenHash', 'text', required)
      .addColumn('cookieHash', 'text', unique)
      .addColumn('method', 'text', required)
      .addColumn('remembered', 'integer', required)
      .addColumn('mustChangePassword', 'integer', required)
      .addColumn('address', 'text')
      .addColumn('userAgent', 'text')
      .addColumn('createdAt', 'text', required)
      .addColumn('seenAt', 'text', required)
      .addColumn('expiresAt', 'text', required)
      .execute();
    await schema
      .createTable('apiToken')
      .addColumn('id', 'text', key)
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('name', 'text', required)
      .addColumn('tokenHash', 'text', unique)
      .addColumn('permissions', 'text')
      .addColumn('remote', 'text')
      .addColumn('byCommand', 'integer', required)
      .addColumn('createdAt', 'text', required)
      .addColumn('usedAt', 'text')
      .addColumn('expiresAt', 'text', required)
      .execute();
    await schema
      .createTable('loginLink')
      .addColumn('tokenHash', 'text', key)
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('expiresAt', 'text', required)
      .execute();
    await schema
      .createTable('pendingSignIn')
      .addColumn('cookieHash', 'text', key)
      .addColumn('accountId', 'text', ownedBy('account.id'))
      .addColumn('remember', 'integer', required)
      .addColumn('expiresAt', 'text', required)
      .execute();
    await schema
      .createTable('secondFactor')
      .addColumn('accountId', 'text', (column) => ownedBy('account.id')(key(column)))
      .addColumn('secret', 'text', required)
      .addColumn('lastStep', 'integer', required)
      .addColumn('createdAt', 'text', required)
      .execute();
    await schema
      .createTable('enrolment')
      .addColumn('sessionId', 'text', (column) => ownedBy('session.id')(key(column)))
      .addColumn('secret', 'text', required)
      .addColumn('expiresAt', 'text', required)
      .execute();
    await schema
      .createTable('recoveryCode')
      .addColumn('codeHash', 'text', key)
      .addColumn('accountId', 'text', ownedBy('secondFactor.accountId'))
      .execute();
    await schema
      .createTable('throttle')
      .addColumn('name', 'text', key)
      .addColumn('login', 'text')
      .addColumn('hits', 'integer', required)
      .addColumn('allowed', 'integer', required)
      .addColumn('expiresAt', 'text', required)
      .execute();
  },
};
