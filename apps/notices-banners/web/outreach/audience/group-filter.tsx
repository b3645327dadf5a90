import { useQuery } from '@qmc/shared/host';
import { SearchSelect } from '@qmc/ui';
import type { ReactNode } from 'react';
import type { AudienceApi } from '../../../contract';

interface Props {
  api: AudienceApi;
  source: string;
  field: string;
  label: string;
  values: string[];
  onChange: (values: string[]) => void;
}

/** Some values of one field, searched on the server. */
export function GroupFilter({ api, source, field, label, values, onChange }: Props): ReactNode {
  const skip = values.length === 0;
  const { data: chosen } = useQuery(api.selectGroupOptions, { source, field, values }, { skip, quiet: true });
  return (
    <SearchSelect
      operation={api.selectGroupOptions}
      input={{ source, field }}
      mode="multiple"
      aria-label={label}
      placeholder={label}
      maxTagCount={2}
      maxTagTextLength={6}
      style={{ minWidth: 130, maxWidth: '100%' }}
      value={values}
      labelRender={(item) => chosen?.find(({ value }) => value === item.value)?.label ?? item.label ?? '…'}
      onChange={onChange}
    />
  );
}
