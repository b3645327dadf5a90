import { parseArgs } from 'node:util';
import { ROOT } from '../workspace';
import { checkReports, writeReports } from './keep-reports';
import { currentReports } from './reports';

/** `npm run api -- [--check | --accept REASON]` */
export async function api(args: string[]): Promise<void> {
  const { check, accept } = parseArgs({
    args,
    options: { check: { type: 'boolean' }, accept: { type: 'string' } },
  }).values;
  if (accept !== undefined && (check ?? accept.trim() === ''))
    throw new Error('--accept needs a reason, and does not go with --check');

  const now = await currentReports();
  if (check) checkReports(ROOT, now);
  const written = check ? [] : writeReports(ROOT, now, accept);
  console.log(written.length > 0 ? `Rewrote ${written.join(', ')}.` : 'The reports are up to date.');
}
