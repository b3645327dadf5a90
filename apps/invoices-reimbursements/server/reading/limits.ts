export const MEGABYTE = 1024 * 1024;

/** For a zip with the zips inside it, and for one OFD. */
export const MAX_UNPACKED_BYTES = 60 * MEGABYTE;
export const MAX_ZIP_FILES = 300;
/** Folders and an OFD's parts count too. */
export const MAX_ZIP_ENTRIES = 5000;
/** An invoice of 2,000 lines has about 25,000. */
export const MAX_XML_ELEMENTS = 200_000;
/** Of all that is read from one file, as JSON. An invoice of 2,000 ordinary lines has about half of it. */
export const MAX_READ_BYTES = 1024 * 1024;
/** Of one invoice without its lines, which is what lists hold. */
export const MAX_HEAD_BYTES = 8 * 1024;
export const MAX_PAGES = 100;
/** Above the 50 million of a phone's camera. */
export const MAX_PIXELS = 60_000_000;

export const WORKERS = 2;
export const WORKER_HEAP_MB = 256;
export const WORKER_MEMORY_MB = 512;
export const FILE_SECONDS = 30;
export const ZIP_SECONDS = 120;
