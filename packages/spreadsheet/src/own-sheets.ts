/** The sheets that are written beside a table, and passed over when it comes back. */
export const NOTES_SHEET = '填写说明';
export const CHOICES_SHEET = '_下拉选项';
