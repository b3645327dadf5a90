/** A cell as the file holds it. Plain JSON, so that a parse can be stored and read again. */
export type Cell =
  | null
  | string
  /** A number, with its text as the sheet shows it where that differs, as with leading zeros. */
  | { number: number; shown?: string }
  /** A number formatted as a date, as `YYYY-MM-DD`. */
  | { date: string }
  /** Such as `#DIV/0!`, or a formula that was saved without its result. */
  | { error: string };

/** The row's number in the sheet, from 1, and one cell for each of the table's columns. */
export type TableRow = [row: number, cells: Cell[]];

export interface TableColumn {
  /** As the sheet names it: `A`, `B`, … */
  letter: string;
  /** Empty for a column that has values but no header. */
  header: string;
  /** The header above it, where two rows make up the header. */
  group?: string;
  /** It lies past the header of a text file, so a row with a value in it has a separator too many. */
  surplus?: true;
}

/** Something that the user should know about the file. `message` is in Chinese. */
export interface Remark {
  row?: number;
  message: string;
}

export interface TableOutline {
  sheet: string;
  /** Every sheet that holds anything. */
  sheets: string[];
  columns: TableColumn[];
  rowCount: number;
  date1904: boolean;
  /** Each row and sheet that was left out, and why. Empty ones are not listed. */
  remarks: Remark[];
}
