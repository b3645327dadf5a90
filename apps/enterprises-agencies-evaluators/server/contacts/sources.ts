import { choosePeopleOf } from './choose-people';
import type { ContactSource } from '@qmc/records/server';
import { agency, enterprise, evaluator, expert, member } from '../../contract';

const addresses = { mobile: 'mobile', email: 'email' };

/** Those who have left are not written to unless somebody asks for them. */
export const contacts: ContactSource[] = [
  {
    ...addresses,
    type: member,
    person: 'contact',
    choosePeople: choosePeopleOf('member'),
    groups: { status: ['active', 'arrears'], tier: [], branchId: [] },
  },
  {
    ...addresses,
    type: enterprise,
    person: 'contact',
    choosePeople: choosePeopleOf('enterprise'),
    groups: { region: [], industry: [], size: [] },
  },
  { ...addresses, type: agency, person: 'contact', groups: { status: ['normal'], region: [] } },
  { ...addresses, type: evaluator, groups: { status: ['registered'], grade: [], agencyId: [] } },
  { ...addresses, type: expert, groups: { status: ['listed'] } },
];
