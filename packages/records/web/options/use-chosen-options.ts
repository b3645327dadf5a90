import { useQuery } from '@qmc/shared/host';
import { pickedFieldOf } from '../../contract';
import type { ListApi, Option, RecordType } from '../../contract';

/** What a picker needs of a record type's API. */
export interface OptionsApi {
  type: RecordType;
  selectOptions: ListApi<RecordType>['selectOptions'];
}

type Known = Readonly<Record<string, string>>;

/** The option of each of a coded field's values. Only those that are not `known` are asked for. */
export function useChosenOptions(
  api: OptionsApi,
  name: string,
  values: readonly string[],
  known: Known = {},
): (value: string) => Option {
  const field = pickedFieldOf(api.type, name);
  const given = 'options' in field ? { ...known, ...field.options } : known;
  // A dictionary's label or colour may change, or its value be disabled, while the form is open.
  const follows = field.type === 'dictionary';
  const asked = values.filter((value) => (follows || !Object.hasOwn(given, value)) && value.length <= 64);
  const { data, loading } = useQuery(
    api.selectOptions,
    { field: name, values: asked },
    { skip: asked.length === 0, quiet: true, hint: follows },
  );
  return (value) => {
    const answer = asked.includes(value) ? data?.find((option) => option.value === value) : undefined;
    const standIn = loading ? '…' : field.type === 'reference' ? '（无法显示）' : value;
    return answer ?? { value, label: (Object.hasOwn(given, value) && given[value]) || standIn, detail: null };
  };
}
