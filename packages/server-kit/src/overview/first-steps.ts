import type { Context } from '../context';
import { countRecords } from '../records/read-records';
import type { ListPage } from './tiles';

/** Something that the home page of a new store asks its administrator to do. */
export interface FirstStep {
  /** Lower comes first, across all domains. */
  position: number;
  title: string;
  hint: string;
  address: string;
  isDone(context: Context): Promise<boolean>;
}

/** Done once a list holds more than the `installed` records that every store starts with. */
export function fillListStep(
  { type, path }: ListPage,
  step: Pick<FirstStep, 'position' | 'title' | 'hint'>,
  installed = 0,
): FirstStep {
  return {
    ...step,
    address: path,
    isDone: async (context) => (await countRecords(context, type, {})) > installed,
  };
}
