import type { FirstStep } from '@qmc/server-kit';
import { countRecords } from '../reading/read-records';
import type { ListPage } from './tiles';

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
