import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { workbook } from '@qmc/spreadsheet/testing';
import { ENTERPRISE_API } from '../../cluster/support/site';
import { enterpriseRow, HEADERS } from '../../support/enterprise-table';
import type { Qmc } from '../../support/qmc';
import { formOf } from '../../support/upload-form';
import { ROWS } from './large-site';

export function largeWorkbook() {
  return workbook({ 企业: [HEADERS, ...Array.from({ length: ROWS }, (_, index) => enterpriseRow(index))] });
}

/** As the screen does it: upload, preview and confirm. */
export async function importOverHttp(qmc: Qmc, content: Buffer) {
  const { id } = await qmc.api(`${ENTERPRISE_API}/import`, formOf('enterprises.xlsx', content));
  const reached = async (state) => {
    for (;;) {
      const detail = await qmc.api(`${ENTERPRISE_API}/importDetail`, { id });
      expect(detail.problem).toBeNull();
      if (detail.state === state) return detail;
      await sleep(200);
    }
  };
  await reached('ready');
  await qmc.api(`${ENTERPRISE_API}/commitImport`, { id });
  expect((await reached('done')).counts).toMatchObject({ created: ROWS, rejected: 0 });
}
