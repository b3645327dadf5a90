import { Select } from 'antd';
import type { SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { useDictionary } from './use-dictionary';

type Props = Omit<SelectProps<string | null>, 'options'> & { dictionary: string };

export function DictionarySelect({ dictionary, ...props }: Props): ReactNode {
  const { entries, labelOf, loading, error, refetch } = useDictionary(dictionary);
  const nothing = error ? '选项加载失败，请重新展开' : '没有匹配的选项';
  return (
    <Select
      allowClear
      showSearch={{ optionFilterProp: 'label' }}
      options={entries.map(({ value, label }) => ({ value, label }))}
      labelRender={({ value }) => labelOf(String(value))}
      loading={loading && entries.length === 0}
      notFoundContent={loading ? '加载中…' : nothing}
      onOpenChange={(open) => {
        if (open && error) refetch();
      }}
      {...props}
    />
  );
}
