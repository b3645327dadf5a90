/** The most entries of a log that a list counts, and that an export holds. */
export const MAX_LOG_ROWS = 100_000;

export const ERROR_REPORT_PATH = '/api/systemManage/exceptionLog/report';
/** In characters. */
export const ERROR_REPORT_LIMITS = { message: 1000, stack: 6000, page: 200 };

/** An error in a page, as the shell reports it. */
export interface ErrorReport {
  message: string;
  stack?: string;
  /** The path, without its query. */
  page: string;
  remote?: string;
  release?: string;
}
