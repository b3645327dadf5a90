import type { Importer } from '@qmc/records/server';
import { groupStandard, readStandardNumber, standardComment } from '../../contract';
import { standardTables } from './tables';

export const standardImporter: Importer = {
  type: groupStandard,
  // What is no standard's number stays as typed, for the guard to refuse.
  spellings: { standardNumber: (text) => ({ value: readStandardNumber(text) ?? text }) },
  // A catalogue of published standards says neither.
  defaults: ({ replaces, publishedOn }) => ({
    kind: replaces ? 'revision' : 'new',
    ...(publishedOn && { status: 'published' }),
  }),
};

export const commentImporter: Importer = {
  type: standardComment,
  /** As with a comment that is added on screen, each takes its project's unit. */
  async afterAdd(context, added) {
    await standardTables(context)
      .updateTable('standardComment')
      .set((row) => ({
        unitId: row
          .selectFrom('groupStandard')
          .select('unitId')
          .whereRef('id', '=', 'standardComment.standardId'),
      }))
      .where('id', 'in', ['', ...added.map(({ id }) => String(id))])
      .execute();
  },
};
