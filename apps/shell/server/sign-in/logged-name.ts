import { DEFAULT_POLICY } from '@qmc/contract';
import { normalizeLogin } from '@qmc/server-kit';
import type { Db } from '@qmc/server-kit';

// An attempt on whoever opens the log in a spreadsheet, and so evidence.
const LIKE_A_FORMULA = /^(=|[+@-].*[(|])/s;

/**
 * What the log may hold of a name that is nobody's login. People type their password into that box, so
 * whatever is long enough to be one keeps only its first character.
 */
function maskUnlessHarmless(typed: string): string {
  // Dropped from the log, an invisible character would make this pass for somebody's login.
  const name = typed.trim().replace(/\p{Cf}/gu, '\ufffd');
  const characters = Array.from(name);
  const harmless = characters.length < DEFAULT_POLICY.passwordLength || LIKE_A_FORMULA.test(name);
  return harmless ? name : `${characters[0] ?? ''}******`;
}

/** Whom an attempt is logged under: the account of that name, even a disabled or deleted one, or else the name. */
export async function loggedName(db: Db, typed: string): Promise<{ login: string; id?: string }> {
  const login = normalizeLogin(typed);
  // Compared here, so that a password never goes to the database, which may log its queries.
  const accounts = await db.selectFrom('account').select(['id', 'login']).execute();
  return accounts.find((account) => account.login === login) ?? { login: maskUnlessHarmless(typed) };
}
