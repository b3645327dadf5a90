export { cellText } from './cells/cell-text';
export { readCell } from './cells/read-cell';
export { foldHeader, matchColumns } from './headers';
export { MAX_FILE_BYTES, MAX_ROWS } from './limits';
export { readTable } from './read-table';
export { UnreadableFile } from './refusals';
export type { Cell, Remark, TableColumn, TableOutline, TableRow } from './table';
export type { OutputColumn, OutputTable } from './write/output-table';
export { writeTable } from './write/write-table';
