import type { Catalog } from '../catalog';
import { importJob } from '../imports/import-job';
import type { JobKind } from './jobs';

/** The kit's own, and those of every domain. */
export function jobKinds({ modules }: Catalog): JobKind[] {
  return [importJob, ...modules.flatMap(({ jobs = [] }) => jobs)];
}
