export const BATCH_FORM = [{ fields: ['name', 'schemeId', 'remark'] }] as const;
