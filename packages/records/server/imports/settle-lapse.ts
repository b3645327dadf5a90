import { fieldOf, statusFieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { asOfToday } from '../storage/lapse';
import { RowProblem } from './match-row';
import type { ReadRow } from './read-rows';

/** A sheet's status dates from the day it was saved. Where the status follows from a date, the date decides. */
export function settleLapse(type: RecordType, read: ReadRow, before: Row | undefined): void {
  const [name = '', field] = statusFieldOf(type) ?? [];
  const given = read.values[name];
  if (!field?.lapses || !given) return;
  const after = { ...before, ...read.values };
  const status = asOfToday(type, after)[name] ?? given;
  const held = before?.[name];
  if (held && (given === held || status === asOfToday(type, { ...after, [name]: held })[name])) {
    read.values[name] = held;
    return;
  }
  if (status === given) return;
  const { label, derived } = fieldOf(type, field.lapses.after);
  const said = `${field.label}是“${String(field.options[given])}”`;
  // No cell of the row could have given that date.
  if (derived) {
    read.values[name] = status;
    const cause = `${field.label}由“${label}”得出，不能导入，现为“${String(field.options[status])}”`;
    read.asides.push({ column: -1, header: field.label, text: field.options[given], cause });
    return;
  }
  if (given === field.lapses.to) throw new RowProblem(name, `${said}，但“${label}”还没有过，请核对`);
  read.warnings.push(`${said}，但“${label}”已过，将显示为“${String(field.options[status])}”`);
}
