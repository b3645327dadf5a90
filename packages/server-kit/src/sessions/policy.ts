import { DEFAULT_POLICY } from '@qmc/contract';
import type { SignInPolicy } from '@qmc/contract';
import type { Db } from '@qmc/database';

/** Each setting is a row of its own, holding JSON. One that was never set follows the default. */
export function policyRow(name: string): string {
  return `signIn.${name}`;
}

export const POLICY_LOCK = 'sign-in-policy';

export async function readPolicy(db: Db): Promise<SignInPolicy> {
  const names = Object.keys(DEFAULT_POLICY);
  const rows = await db
    .selectFrom('storeSetting')
    .selectAll()
    .where('name', 'in', names.map(policyRow))
    .execute();
  const stored = names.flatMap((name): [string, unknown][] => {
    const row = rows.find((each) => each.name === policyRow(name));
    return row ? [[name, JSON.parse(row.value)]] : [];
  });
  return { ...DEFAULT_POLICY, ...Object.fromEntries(stored) };
}
