import type { UploadedFile } from '@qmc/contract';
import { audit, DAY, invalidField, newId, queueJob, Refusal, timestamp } from '@qmc/server-kit';
import type { Handle, WriteContext } from '@qmc/server-kit';
import { IMPORT_KEPT_DAYS } from '../../contract';
import type { RecordType } from '../../contract';
import { guessFields, layoutOf } from './import-columns';
import { expired, importFiles, isExpired, loadImport, NO_COUNTS, saveImport } from './import-store';
import type { Import, ImportChoices } from './import-store';
import { readPresets } from './presets';
import { addComingEntries, settleChoices } from './value-choices';

export const IMPORT_JOB = 'import';

/** Stores an upload, and queues its check. */
export async function startImport(
  handle: Handle,
  type: RecordType,
  { name: fileName, content }: UploadedFile,
  choices: ImportChoices,
): Promise<string> {
  const id = newId();
  const preset = await readPresets(handle, type, choices.preset ?? {});
  await handle.files.write(
    importFiles.upload(id),
    Buffer.from(content.buffer, content.byteOffset, content.length),
  );
  try {
    await handle.write(async (context) => {
      await context.db
        .insertInto('recordImport')
        .values({
          id,
          resource: type.name,
          createdBy: String(context.actor.id),
          createdAt: timestamp(),
          expiresAt: timestamp(IMPORT_KEPT_DAYS * DAY),
          fileName,
          state: 'checking',
          rowCount: 0,
          rowsDone: 0,
          choices: JSON.stringify({ ...choices, preset }),
          counts: JSON.stringify(NO_COUNTS),
        })
        .execute();
      await queueJob(context, IMPORT_JOB, id);
    });
  } catch (error) {
    await handle.files.removeAll(importFiles.all(id));
    throw error;
  }
  return id;
}

export type ImportStep = (
  context: WriteContext,
  type: RecordType,
  current: Import,
) => Promise<Partial<Import>>;

/** Moves an import on by one step and queues the work that follows. A worker still at it loses its lease. */
export function advance(handle: Handle, type: RecordType, id: string, step: ImportStep): Promise<void> {
  return handle.write(async (context) => {
    await loadImport(context, id, type.name);
    // This waits for a batch that is being written, so the import is read again after it.
    await queueJob(context, IMPORT_JOB, id);
    await saveImport(context, id, { id, ...(await step(context, type, await loadImport(context, id))) });
  });
}

function conflict(message: string): Refusal {
  return new Refusal(409, message, { en: 'The import is not in a state for this' });
}

export function checkAgain({
  sheet,
  fields,
  values,
  ...given
}: Pick<ImportChoices, 'sheet' | 'fields' | 'values' | 'preset' | 'createMissing'>): ImportStep {
  return async (context, type, current) => {
    if (!['checking', 'ready', 'refused'].includes(current.state))
      throw conflict('这次导入已经开始，不能再调整');
    if (isExpired(current)) throw expired();
    const again = { state: 'checking', rowsDone: 0, problem: null } as const;
    const kept = {
      preset: given.preset ? await readPresets(context, type, given.preset) : current.choices.preset,
      createMissing: given.createMissing ?? current.choices.createMissing,
    };
    if (sheet !== undefined) return { ...again, outline: null, rowCount: 0, choices: { ...kept, sheet } };
    const count = current.outline?.columns.length;
    if (fields && fields.length !== count)
      throw invalidField('fields', `fields 应有 ${count ?? 0} 项，每列一项`);
    const choices = { ...current.choices, ...kept, ...(fields && { fields }) };
    if (!current.outline) {
      if (values) throw conflict('文件还没有读完，请稍后再试');
      return { ...again, choices };
    }
    const layout = layoutOf(context, type, { ...current, choices });
    choices.corrected = layout.fields.join() !== guessFields(type, layout.columns).join();
    choices.values = await settleChoices(context, layout, values ? [] : layout.values, values ?? []);
    return { ...again, choices };
  };
}

export const beginWriting: ImportStep = async (context, type, current) => {
  const { state, problem, counts, fileName, id } = current;
  if (state === 'done') return {};
  if (isExpired(current)) throw expired();
  if (state === 'writing') return {};
  if (state !== 'ready' || problem) throw conflict(problem?.message ?? '这次导入还没有检查完，或已撤销');
  await addComingEntries(context, layoutOf(context, type, current));
  const summary = `从“${fileName}”导入${type.label}：按预览新增 ${counts.created} 条，修改 ${counts.updated} 条`;
  const auditId = await audit(context, { action: 'import', resource: type.name, recordId: id, summary });
  return { state: 'writing', auditId, rowsDone: 0, counts: { ...NO_COUNTS, rejected: counts.rejected } };
};

export const beginUndoing: ImportStep = async (context, type, { state, fileName, id }) => {
  if (state === 'undoing' || state === 'undone') return {};
  if (state !== 'done' && state !== 'writing') throw conflict('这次导入还没有写入任何记录，无需撤销');
  const summary = `撤销从“${fileName}”导入的${type.label}`;
  const auditId = await audit(context, { action: 'undo-import', resource: type.name, recordId: id, summary });
  return { state: 'undoing', auditId, rowsDone: 0, undo: { removed: 0, reverted: 0, kept: 0, keptRows: [] } };
};
