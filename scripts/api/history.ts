import { execFileSync, spawnSync } from 'node:child_process';
import { CORRECTION, HOST_REPORT, httpReportOf } from './report-files';

/** More than one push brings. Each older version was compared with its successors in its time. */
const VERSIONS = 20;

const PATHS = [`:(glob)${httpReportOf('*')}`, HOST_REPORT, CORRECTION];

export interface EarlierReport {
  file: string;
  text: string;
}

/**
 * The reports that this branch has committed, back to the last ones before `correction` was made. Following first
 * parents makes a pull request's merge meet its base. Undefined where git has none.
 */
export function committedReports(root: string, correction: string | undefined): EarlierReport[] | undefined {
  if (spawnSync('git', ['rev-parse', '--verify', 'HEAD'], { cwd: root }).status !== 0) return undefined;
  const git = (...args: string[]): string =>
    execFileSync('git', args, { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const lines = (...args: string[]): string[] =>
    git(...args)
      .split('\n')
      .filter(Boolean);
  const isReport = (file: string): boolean =>
    file === HOST_REPORT || file === httpReportOf(file.split('/')[1] ?? '');

  const files = new Map<string, string>();
  const commits = lines('rev-list', '--first-parent', `--max-count=${VERSIONS}`, 'HEAD', '--', ...PATHS);
  for (const commit of commits) {
    let itsCorrection: string | undefined;
    for (const line of lines('ls-tree', '-r', commit)) {
      const [, , blob = '', file = ''] = line.split(/\s/);
      if (file === CORRECTION) itsCorrection = git('cat-file', 'blob', blob);
      else if (isReport(file)) files.set(blob, file);
    }
    if (itsCorrection !== correction) break;
  }
  if (files.size === 0) return undefined;
  return [...files].map(([blob, file]) => ({ file, text: git('cat-file', 'blob', blob) }));
}
