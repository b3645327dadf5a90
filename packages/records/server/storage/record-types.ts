import { registered } from '@qmc/server-kit';
import type { Catalog } from '@qmc/server-kit';
import type { RecordType } from '../../contract';

export function recordTypes(catalog: Pick<Catalog, 'modules'>): readonly RecordType[] {
  return registered(catalog, 'records');
}

export function recordTypeOf(catalog: Pick<Catalog, 'modules'>, name: string): RecordType {
  const type = recordTypes(catalog).find((each) => each.name === name);
  if (!type) throw new Error(`No domain registers the record type ${name}`);
  return type;
}

declare module '@qmc/server-kit' {
  interface Feature {
    records?: readonly RecordType[];
  }
}
