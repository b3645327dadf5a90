// The record engine's own tables. They are made by migrations of the server kit's foundation.
import '@qmc/database';

declare module '@qmc/database' {
  interface Tables {
    recordHistory: {
      resource: string;
      recordId: string;
      version: number;
      at: string;
      actorId: string | null;
      action: string;
      /** JSON: `{field: [before, after]}`. */
      changes: string;
      note: string | null;
      auditId: string;
    };
    addRequest: { key: string; recordId: string; expiresAt: string };
    savedView: { accountId: string; resource: string; name: string; search: string; createdAt: string };
    /** The columns from `choices` on hold JSON: see `Import`. */
    recordImport: {
      id: string;
      resource: string;
      createdBy: string;
      createdAt: string;
      expiresAt: string | null;
      fileName: string;
      state: 'checking' | 'refused' | 'ready' | 'writing' | 'done' | 'undoing' | 'undone';
      rowCount: number;
      rowsDone: number;
      auditId: string | null;
      choices: string;
      outline: string | null;
      problem: string | null;
      counts: string;
      preview: string | null;
      undo: string | null;
    };
    importRejection: {
      importId: string;
      row: number;
      title: string | null;
      column: string | null;
      message: string;
    };
    /** `written` is JSON: the row, record id and version of each write, for undoing it. */
    importBatch: { importId: string; position: number; written: string };
  }
}
