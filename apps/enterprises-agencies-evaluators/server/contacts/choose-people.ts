import { splitIds } from '@qmc/contract';
import type { Contact, ContactSource, RowOf } from '@qmc/records/server';
import type { Context } from '@qmc/server-kit';
import { ADMITTED } from '../../contract';
import type { contactPerson, enterprise, member } from '../../contract';

type People = {
  contact: RowOf<typeof contactPerson>;
  enterprise: RowOf<typeof enterprise>;
  member: RowOf<typeof member>;
};
type Person = Omit<Contact, 'id' | 'name'> & { roles?: string };

const IDS_A_QUERY = 5000;

function addTo(lists: Map<string, Person[]>, id: string | null, person: Person): void {
  if (id) lists.set(id, [...(lists.get(id) ?? []), person]);
}

/** By record: its own further contacts, and then those that it shares as an enterprise and its member. */
async function loadPeople(
  { db }: Context,
  kind: 'member' | 'enterprise',
  ids: readonly string[],
): Promise<Map<string, Person[]>> {
  const tables = db.withTables<People>();
  const links = await tables
    .selectFrom('member')
    .innerJoin('enterprise', 'enterprise.id', 'member.enterpriseId')
    .select(['member.id as member', 'enterprise.id as enterprise'])
    .select(
      kind === 'member'
        ? ['enterprise.contact as person', 'enterprise.mobile', 'enterprise.email']
        : ['member.contact as person', 'member.mobile', 'member.email'],
    )
    .where(kind === 'member' ? 'member.id' : 'member.enterpriseId', 'in', ids)
    .where('member.deletedAt', 'is', null)
    // A person who works there is not the enterprise, and one that has left speaks for it no more.
    .where((row) => row.or([row('member.kind', 'is', null), row('member.kind', '=', 'unit')]))
    .$if(kind === 'enterprise', (query) => query.where('member.status', 'in', ADMITTED))
    .execute();
  const other = kind === 'member' ? 'enterprise' : 'member';
  const further = (
    by: 'member' | 'enterprise',
    among: readonly string[],
  ): Promise<(Person & { of: string | null })[]> =>
    tables
      .selectFrom('contact')
      .select([`${by}Id as of`, 'name as person', 'mobile', 'email', 'roles'])
      .where(`${by}Id`, 'in', ['', ...among])
      .where('deletedAt', 'is', null)
      .orderBy('id', 'desc')
      .execute();
  const [people, shared] = [new Map<string, Person[]>(), new Map<string, Person[]>()];
  for (const person of await further(kind, ids)) addTo(people, person.of, person);
  for (const person of await further(
    other,
    links.map((link) => link[other]),
  ))
    addTo(shared, person.of, person);
  for (const link of links)
    for (const person of [{ ...link, roles: 'main' }, ...(shared.get(link[other]) ?? [])])
      addTo(people, link[kind], person);
  return people;
}

/** The latest contact in the role who has the address; else the main contact; else another main one. */
export function choosePeopleOf(kind: 'member' | 'enterprise'): NonNullable<ContactSource['choosePeople']> {
  return async (context, contacts, { role, by }) => {
    const chosen: Contact[] = [];
    for (let at = 0; at < contacts.length; at += IDS_A_QUERY) {
      const batch = contacts.slice(at, at + IDS_A_QUERY);
      const people = await loadPeople(
        context,
        kind,
        batch.map(({ id }) => id),
      );
      for (const own of batch) {
        const inRole = (wanted: string): Person[] =>
          people.get(own.id)?.filter(({ roles }) => splitIds(roles).includes(wanted)) ?? [];
        const { person, mobile, email } =
          [...(role === 'main' ? [] : inRole(role)), own, ...inRole('main')].find((each) => each[by]) ?? own;
        chosen.push({ ...own, person, mobile, email });
      }
    }
    return chosen;
  };
}
