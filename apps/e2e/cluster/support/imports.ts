import { enterpriseRow, HEADERS } from '../../support/enterprise-table';
import type { Qmc } from '../../support/qmc';
import { formOf } from '../../support/upload-form';
import { ENTERPRISE_API } from './site';

/** A CSV file of `count` enterprises. Files whose ranges do not overlap share none. */
export function enterpriseFile(first: number, count: number) {
  return [HEADERS, ...Array.from({ length: count }, (_, index) => enterpriseRow(first + index))].join('\n');
}

/** Uploads a file, and returns a function that asks any instance how its import stands. */
export async function beginImport(qmc: Qmc, file: string) {
  const { id } = await qmc.api(`${ENTERPRISE_API}/import`, formOf('名单.csv', file, { commit: true }));
  return { id, detail: (asked: Qmc) => asked.api(`${ENTERPRISE_API}/importDetail`, { id }) };
}
