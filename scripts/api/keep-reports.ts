import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostBreaks } from './compare-host';
import { httpBreaks } from './compare-http';
import { committedReports } from './history';
import type { HostReport } from './host-report';
import type { OpenApi } from './openapi';
import { withPartsInPlace } from './references';
import type { Document } from './references';
import { CORRECTION, HOST_REPORT, readIfThere, reportsOnDisk } from './report-files';
import type { Reports } from './report-files';

interface Correction {
  reason: string;
  breaks: string[];
}

const BREAKS_SHOWN = 40;

function parse(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${file} is not valid JSON; restore it from git, then run npm run api`, { cause: error });
  }
}

function breaksSince(root: string, now: Reports, correction: string | undefined): string[] {
  const http = (file: string, text: string): Omit<OpenApi, 'components'> =>
    withPartsInPlace(parse(file, text) as OpenApi);
  const host = (text = ''): HostReport => withPartsInPlace(parse(HOST_REPORT, text) as HostReport & Document);
  const committed = committedReports(root, correction);
  if (!committed) console.log('Git has no earlier reports here, so the comparison is with the files alone.');
  const earlier = committed ?? [...reportsOnDisk(root)].map(([file, text]) => ({ file, text }));
  const routes = [...now].filter(([file]) => file !== HOST_REPORT).map(([file, text]) => http(file, text));
  const breaks = earlier
    .filter(({ file, text }) => text !== now.get(file))
    .flatMap(({ file, text }) =>
      file === HOST_REPORT
        ? hostBreaks(host(text), host(now.get(file)))
        : httpBreaks(http(file, text), routes),
    );
  return [...new Set(breaks)];
}

function unacceptedBreaks(root: string, now: Reports): string[] {
  const correction = readIfThere(root, CORRECTION);
  const accepted = correction === undefined ? [] : (parse(CORRECTION, correction) as Correction).breaks;
  return breaksSince(root, now, correction).filter((line) => !accepted.includes(line));
}

function refuseBreaks(root: string, now: Reports): void {
  const breaks = unacceptedBreaks(root, now);
  if (breaks.length === 0) return;
  console.log(breaks.slice(0, BREAKS_SHOWN).join('\n'));
  if (breaks.length > BREAKS_SHOWN) console.log(`…and ${breaks.length - BREAKS_SHOWN} more`);
  throw new Error(
    'The changes above would break an earlier client; see "Compatibility" in docs/developer/shipping.md',
  );
}

function acceptBreaks(root: string, now: Reports, reason: string): void {
  const unaccepted = unacceptedBreaks(root, now);
  if (unaccepted.length === 0)
    throw new Error('Nothing breaks, so there is nothing to accept; run npm run api');
  // The correction that this one replaces may not be committed yet. No commit holds an empty one.
  const correction: Correction = {
    reason,
    breaks: [...new Set([...unaccepted, ...breaksSince(root, now, '')])],
  };
  writeFileSync(join(root, CORRECTION), `${JSON.stringify(correction, null, 2)}\n`);
  console.log(`Accepted:\n${correction.breaks.join('\n')}`);
}

function staleFiles(root: string, now: Reports): string[] {
  const onDisk = reportsOnDisk(root);
  return [...new Set([...now.keys(), ...onDisk.keys()])].filter((file) => now.get(file) !== onDisk.get(file));
}

export function checkReports(root: string, now: Reports): void {
  refuseBreaks(root, now);
  const stale = staleFiles(root, now);
  if (stale.length > 0) throw new Error(`Out of date: ${stale.join(', ')}; run npm run api`);
}

/** Returns the files that changed. Breaks are refused unless a `reason` accepts them. */
export function writeReports(root: string, now: Reports, reason?: string): string[] {
  if (reason === undefined) refuseBreaks(root, now);
  else acceptBreaks(root, now, reason);
  const stale = staleFiles(root, now);
  for (const file of stale) {
    const text = now.get(file);
    if (text === undefined) rmSync(join(root, file));
    else writeFileSync(join(root, file), text);
  }
  return stale;
}
