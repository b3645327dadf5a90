import type { FormGroup } from '@qmc/ui';

export const DICTIONARY_FORM: FormGroup[] = [{ fields: ['label', 'name', 'remark'] }];
export const ENTRY_FORM: FormGroup[] = [{ fields: ['label', 'value', 'dictSort'] }];
