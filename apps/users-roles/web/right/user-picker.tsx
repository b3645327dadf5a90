import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Muted } from '@qmc/ui';
import { Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { selectExplainable } from '../../contract';

interface Props {
  value: string | undefined;
  label: string | undefined;
  onChange: (id: string | undefined) => void;
}

export function UserPicker({ value, label, onChange }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const [keyword, setKeyword] = useState('');
  const { data, current, error } = useQuery(selectExplainable, { keyword }, { skip: !open, quiet: true });
  return (
    <Select
      allowClear
      aria-label="用户"
      placeholder="选一个用户，看他能做什么、为什么"
      style={{ flex: '0 1 280px' }}
      value={value}
      labelRender={() => label ?? '…'}
      showSearch={{ filterOption: false, onSearch: (text) => setKeyword(text.slice(0, MAX_KEYWORD_LENGTH)) }}
      options={current ? data : []}
      optionRender={({ data: option }) => (
        <>
          {option.label} <Muted>{option.detail}</Muted>
        </>
      )}
      notFoundContent={error ? `加载失败：${error.msg}` : current ? '没有匹配的用户' : '加载中…'}
      onOpenChange={(opened) => {
        setOpen(opened);
        setKeyword('');
      }}
      onChange={onChange}
    />
  );
}
