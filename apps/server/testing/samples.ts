import { today } from '@qmc/contract';
import { addRecord, recordTypeOf } from '@qmc/records/server';
import { registered } from '@qmc/server-kit';

let serial = 0;

/** Text that shows whose record a reply is about. */
export const markOf = (unitId) => `mark${unitId}`;

/** Of a domain's own dictionary, the value that the sample just added has brought. */
async function dictionaryValue(context, dictionary) {
  const { modules } = context.catalog;
  const [dictionarySource] = registered({ modules }, 'dictionarySource');
  const own = registered({ modules }, 'ownDictionaries').find(({ name }) => name === dictionary);
  return own
    ? (await own.values(context)).at(-1)
    : (await dictionarySource.entries(context, dictionary))[0].value;
}

async function sampleValue(context, field, unitId, mark) {
  switch (field.type) {
    case 'text':
    case 'name':
    case 'key':
      return `${field.serial ? mark.toUpperCase() : mark}${(serial += 1)}`;
    case 'integer':
      return field.min + ((serial += 1) % (field.max - field.min));
    case 'link':
      return `https://example.com/${(serial += 1)}`;
    case 'email':
      return `sample${(serial += 1)}@example.com`;
    case 'money':
      return '1.00';
    case 'date':
      return today();
    case 'mobile':
      return `138${String((serial += 1)).padStart(8, '0')}`;
    case 'choice':
      return Object.keys(field.options).at(-1);
    case 'dictionary':
      return dictionaryValue(context, field.dictionary);
    case 'reference':
      if (field.to === 'unit') return unitId;
      return (await addSample(context, recordTypeOf(context.catalog, field.to), unitId, 'referred')).id;
    default:
      throw new Error(`Add a sample value for required fields of the type ${field.type}`);
  }
}

/** The least that a record of any type needs. */
export async function sampleValues(context, type, unitId, mark = markOf(unitId)) {
  const values = {};
  for (const [name, field] of Object.entries(type.fields)) {
    const isParent = field.to === 'unit' && !field.many;
    if (field.required || isParent || name === type.title)
      values[name] = await sampleValue(context, field, unitId, mark);
  }
  return values;
}

export async function addSample(context, type, unitId, mark?) {
  return addRecord(context, type, await sampleValues(context, type, unitId, mark), { unitId });
}

/** What a domain's `action-samples.ts` prepares its samples with. */
export function sampleTools(context, unitId) {
  const { db, catalog } = context;
  return {
    db,
    serial: () => (serial += 1),
    sample: (name) => addSample(context, recordTypeOf(catalog, name), unitId),
    add: (name, values) => addRecord(context, recordTypeOf(catalog, name), values, { unitId }),
    set: (table, id, values) => db.updateTable(table).set(values).where('id', '=', id).execute(),
    get: (table, id) => db.selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst(),
    idOf: async (login) =>
      (await db.selectFrom('account').select('id').where('login', '=', login).executeTakeFirst()).id,
  };
}
