import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Select } from 'antd';
import { useState } from 'react';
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
  const [open, setOpen] = useState(false);
  const [keyword, setKeyword] = useState('');
  const offered = useQuery(api.selectGroupOptions, { source, field, keyword }, { skip: !open, quiet: true });
  const chosen = useQuery(
    api.selectGroupOptions,
    { source, field, values },
    { skip: values.length === 0, quiet: true },
  );
  const known = [...(chosen.data ?? []), ...(offered.data ?? [])];
  return (
    <Select<string[]>
      mode="multiple"
      allowClear
      aria-label={label}
      placeholder={label}
      maxTagCount={2}
      maxTagTextLength={6}
      style={{ minWidth: 130, maxWidth: '100%' }}
      popupMatchSelectWidth={false}
      value={values}
      options={offered.current ? offered.data?.map(({ value, label: text }) => ({ value, label: text })) : []}
      labelRender={({ value }) => known.find((option) => option.value === value)?.label ?? '…'}
      showSearch={{ filterOption: false, onSearch: (text) => setKeyword(text.slice(0, MAX_KEYWORD_LENGTH)) }}
      notFoundContent={
        offered.error ? `选项加载失败：${offered.error.msg}` : offered.current ? '没有匹配的选项' : '加载中…'
      }
      onOpenChange={(opened) => {
        setOpen(opened);
        setKeyword('');
      }}
      onChange={(next) => {
        setKeyword('');
        onChange(next);
      }}
    />
  );
}
