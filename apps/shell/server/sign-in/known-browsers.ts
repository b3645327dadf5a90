// Behind a proxy or an office's router, a stranger shares the staff's address. A browser that has signed in is
// counted by itself, so that nobody else can use up its attempts.
import { timingSafeEqual } from 'node:crypto';
import { DAY, findAccount, hashSecret, newSecret } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { COOKIE_BASE } from './cookies';

// As long as browsers keep a cookie.
const KEPT_SECONDS = (400 * DAY) / 1000;
const ACCOUNTS_ON_ONE_BROWSER = 4;

interface Pass {
  accountId: string;
  browser: string;
  proof: string;
}

const cookieName = ({ storeId }: Call): string => `qmc_browser_${storeId}`;

/** A new password voids the passes of whoever knew the old one. */
async function proofOf({ db, secrets }: Call, { accountId, browser }: Omit<Pass, 'proof'>): Promise<string> {
  const account = await findAccount(db, { id: accountId });
  return secrets.fingerprint(`browser ${accountId} ${browser} ${hashSecret(account?.passwordHash ?? '')}`);
}

async function passesOf(call: Call): Promise<Pass[]> {
  const passes: Pass[] = [];
  for (const text of call.request.cookies[cookieName(call)]?.split('~', ACCOUNTS_ON_ONE_BROWSER) ?? []) {
    const [accountId = '', browser = '', proof = ''] = text.split('.');
    // Anything may be in a cookie, and not all of it can go into a query.
    if (!/^[\w-]+$/.test(accountId)) continue;
    const right = await proofOf(call, { accountId, browser });
    if (timingSafeEqual(Buffer.from(hashSecret(proof)), Buffer.from(hashSecret(right))))
      passes.push({ accountId, browser, proof });
  }
  return passes;
}

/** For captchas and visits. By its account, as one user can make any number of browsers known. */
export async function recogniseBrowser(call: Call): Promise<void> {
  const [latest] = await passesOf(call);
  call.origin.browser = latest && `of ${latest.accountId}`;
}

/** For guesses at a password. A browser is known only to the accounts that have signed in on it. */
export async function recogniseOwnBrowser(call: Call, accountId: string | undefined): Promise<void> {
  call.origin.browser = (await passesOf(call)).find((pass) => pass.accountId === accountId)?.browser;
}

export async function rememberBrowser(call: Call, accountId: string): Promise<void> {
  const passes = await passesOf(call);
  const browser = passes.find((pass) => pass.accountId === accountId)?.browser ?? newSecret().slice(0, 12);
  const own = { accountId, browser, proof: await proofOf(call, { accountId, browser }) };
  const value = [own, ...passes.filter((pass) => pass.accountId !== accountId)]
    .slice(0, ACCOUNTS_ON_ONE_BROWSER)
    .map((pass) => [pass.accountId, pass.browser, pass.proof].join('.'))
    .join('~');
  void call.reply.setCookie(cookieName(call), value, {
    ...COOKIE_BASE,
    httpOnly: true,
    maxAge: KEPT_SECONDS,
  });
}
