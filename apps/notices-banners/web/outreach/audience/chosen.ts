import { NAME_FACT, PERSON_FACT } from '../../../contract';
import type { RecipientGroup, RecipientList } from '../../../contract';

export interface ChosenGroup {
  group: RecipientGroup;
  /** As the user would say it. */
  description: string;
}

/** An audience as a form holds it. */
export interface Chosen {
  groups: ChosenGroup[];
  typed: string;
  list?: RecipientList;
}

export const NOBODY: Chosen = { groups: [], typed: '' };

/** What a variable can take its value from. */
export function factsOf({ groups, list }: Chosen): string[] {
  return [...new Set([NAME_FACT, ...(groups.length > 0 ? [PERSON_FACT] : []), ...(list?.facts ?? [])])];
}
