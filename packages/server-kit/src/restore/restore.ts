/** What someone must look into after a restore: for the command line, and for bells. */
export interface RestoreWarning {
  en: string;
  zh: string;
  /** Its holders are told too, beside the administrators. */
  permission?: string;
  /** The page on which to deal with it. */
  address?: string;
}

export interface Restore {
  takenAt: string;
  /** The server was stopped before the backup, and nobody has worked since. */
  isPlanned: boolean;
}
