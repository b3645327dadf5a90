import { route, sendTable, TABLE_TYPES } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import { MAX_IMPORT_BYTES } from '../../contract';
import type { ImportApi, ImportDetail, RecordType } from '../../contract';
import { importDetail, listImports } from './import-detail';
import { advance, beginUndoing, beginWriting, checkAgain, startImport } from './import-steps';
import type { ImportStep } from './import-steps';
import { rejectedRows } from './rejected-rows';
import { sendTemplate } from './template';

export function importRoutes(type: RecordType, api: ImportApi): Route[] {
  const queued = (call: Call, id: string): Promise<ImportDetail> => {
    call.wakeJobs();
    return importDetail(call, type, id);
  };
  const take = async (call: Call, id: string, step: ImportStep): Promise<ImportDetail> => {
    await advance(call, type, id, step);
    return queued(call, id);
  };
  const workbook = { produces: TABLE_TYPES.xlsx };
  return [
    route(api.template, (_input, call) => sendTemplate(call, type), workbook),
    route(
      api.import,
      async ({ file, commit, createMissing, ...preset }, call) => {
        const choices = { commit: commit === 'true', createMissing: createMissing === 'true', preset };
        return queued(call, await startImport(call, type, file, choices));
      },
      { body: { maxBytes: MAX_IMPORT_BYTES, multipart: true } },
    ),
    route(api.selectImports, (_input, call) => listImports(call, type)),
    route(api.importDetail, ({ id }, call) => importDetail(call, type, id), { passive: true }),
    route(api.checkImport, ({ id, ...choices }, call) => take(call, id, checkAgain(choices))),
    route(api.commitImport, ({ id }, call) => take(call, id, beginWriting)),
    route(api.undoImport, ({ id }, call) => take(call, id, beginUndoing)),
    route(
      api.rejectedRows,
      async ({ id }, call) =>
        sendTable(call.reply, `未导入的${type.label}`, 'xlsx', await rejectedRows(call, type, id)),
      workbook,
    ),
  ];
}
