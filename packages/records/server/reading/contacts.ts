import type { ListQuery } from '@qmc/contract';
import { registered } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import { sql } from 'kysely';
import { permissionOf } from '../../contract';
import type { RecordType } from '../../contract';
import { inOrder, rowsFound } from '../storage/list-query';

/** A record type whose records another domain may write to. The names are those of its fields. */
export interface ContactSource {
  type: RecordType;
  mobile: string;
  email: string;
  /** Whom to address, where a record is an organisation. */
  person?: string;
  /** The coded fields by which a group is chosen, each with the values that are chosen at first. */
  groups: Readonly<Record<string, readonly string[]>>;
  /** For records with several people: puts the one who should get the message in place of each main contact. */
  choosePeople?(context: Context, contacts: Contact[], wanted: Addressee): Promise<Contact[]>;
}

/** Whom a message is for, and the address that it needs. */
export interface Addressee {
  role: 'main' | 'finance' | 'quality';
  by: 'mobile' | 'email';
}

export interface Contact {
  id: string;
  name: string;
  person: string | null;
  mobile: string | null;
  email: string | null;
}

/** Those that the actor may view. */
export function contactSources({ catalog, actor }: Context): ContactSource[] {
  return registered(catalog, 'contacts').filter(({ type }) => actor.grants.has(permissionOf(type, 'view')));
}

/**
 * The records that a search finds within the actor's scope, by name. Their addresses are the true ones, for
 * sending to: whoever shows one has to mask it.
 */
export async function readContacts(
  context: Context,
  source: ContactSource,
  { ids, ...search }: Pick<ListQuery, 'keyword' | 'filters'> & { ids?: readonly string[] },
  { limit, offset = 0, ...wanted }: Addressee & { limit: number; offset?: number },
): Promise<Contact[]> {
  const { type, mobile, email, person } = source;
  const found = rowsFound(context, type, search);
  const chosen = ids ? found.where('id', 'in', ['', ...ids]) : found;
  const contacts = await inOrder(type, chosen, [{ field: type.title, order: 'asc' }])
    .select([
      sql.ref<string>('id').as('id'),
      sql.ref<string>(type.title).as('name'),
      sql.ref<string | null>(person ?? type.title).as('person'),
      sql.ref<string | null>(mobile).as('mobile'),
      sql.ref<string | null>(email).as('email'),
    ])
    .limit(limit)
    .offset(offset)
    .execute();
  return (await source.choosePeople?.(context, contacts, wanted)) ?? contacts;
}

declare module '@qmc/server-kit' {
  interface Feature {
    /** The records that other domains may write to. */
    contacts?: readonly ContactSource[];
  }
}
