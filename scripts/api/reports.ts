import { join } from 'node:path';
import stringify from 'json-stringify-pretty-compact';
import { HOST_MODULE } from '@qmc/federation/runtime';
// By its file, as the package's entry would load webpack.
import { sharedVersions } from '../../packages/federation/src/build/shared-modules';
import { describeServer } from './server-description';
import { appFolder, ROOT, SHELL } from '../workspace';
import type { HostReport } from './host-report';
import { httpReports } from './http-reports';
import { withSharedParts } from './references';
import { HOST_REPORT, httpReportOf } from './report-files';
import type { Reports } from './report-files';

async function hostReport(): Promise<HostReport> {
  // On demand, as `qmc new remote` needs no compiler.
  const { exportsOf } = await import('./host-report');
  const { [HOST_MODULE]: version, ...libraries } = sharedVersions(appFolder(SHELL));
  if (!version) throw new Error(`The shell does not share ${HOST_MODULE}`);
  return {
    version,
    lent: Object.entries(libraries)
      .map(([name, installed]) => `${name}@${parseInt(installed)}`)
      .sort(),
    ...exportsOf(join(ROOT, 'packages/shared/src/host/index.ts')),
  };
}

function textOf(report: object): string {
  // zod gives every integer these bounds.
  const plain = JSON.stringify(report, (_key, value: unknown) =>
    typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER ? undefined : value,
  );
  return `${stringify(withSharedParts(JSON.parse(plain) as object), { maxLength: 160, indent: 1 })}\n`;
}

export async function currentHttpReports(): Promise<Reports> {
  const reports = httpReports(await describeServer());
  return new Map([...reports].map(([app, report]) => [httpReportOf(app), textOf(report)]));
}

/** The reports as the sources stand now. */
export async function currentReports(): Promise<Reports> {
  // The server is started first, so that it runs beside the compiler.
  const [http, host] = await Promise.all([currentHttpReports(), hostReport()]);
  return new Map([...http, [HOST_REPORT, textOf(host)]]);
}
