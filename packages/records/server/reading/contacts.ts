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
export function readContacts(
  context: Context,
  { type, mobile, email, person }: ContactSource,
  { ids, ...search }: Pick<ListQuery, 'keyword' | 'filters'> & { ids?: readonly string[] },
  { limit, offset = 0 }: { limit: number; offset?: number },
): Promise<Contact[]> {
  const found = rowsFound(context, type, search);
  const chosen = ids ? found.where('id', 'in', ['', ...ids]) : found;
  return inOrder(type, chosen, [{ field: type.title, order: 'asc' }])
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
}

declare module '@qmc/server-kit' {
  interface Feature {
    /** The records that other domains may write to. */
    contacts?: readonly ContactSource[];
  }
}
