export const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 50 * MEGABYTE;
/** Rows of data, without titles, headers and footers. */
export const MAX_ROWS = 200_000;
export const MAX_COLUMNS = 256;
/** Allows 200 bytes of XML a cell in 200,000 rows of 15 columns; inline Chinese text takes about half that. */
export const MAX_UNPACKED_BYTES = 600 * MEGABYTE;

// These refuse at once what would otherwise take long to reach the heap cap.
export const MAX_LINE_LENGTH = 1_000_000;
export const MAX_SHARED_STRINGS = 10_000_000;

/** About twice what 200,000 rows of 15 columns need. */
export const WORKER_HEAP_MB = 560;
export const PARSE_SECONDS = 180;
