/** The error values that a workbook can store in a cell. */
export const STORED_ERRORS = new Set(['#NULL!', '#DIV/0!', '#VALUE!', '#REF!', '#NAME?', '#NUM!', '#N/A']);

const LATER_ERRORS = new Set(['#SPILL!', '#CALC!', '#FIELD!', '#BLOCKED!', '#UNKNOWN!', '#GETTING_DATA']);

/** Stands for a formula that was saved without its result. */
export const NO_RESULT = '#未计算';

const LIBREOFFICE_ERROR = /^(Err:|错误[:：])5\d\d$/;

export function isErrorValue(text: string): boolean {
  if (LIBREOFFICE_ERROR.test(text)) return true;
  return text.startsWith('#') && (STORED_ERRORS.has(text) || LATER_ERRORS.has(text) || text === NO_RESULT);
}
