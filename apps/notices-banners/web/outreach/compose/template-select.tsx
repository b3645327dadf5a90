import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import { permissionOf, titleOf } from '@qmc/records/contract';
import type { RecordApi, RecordOf, RecordType } from '@qmc/records/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { Select } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';

interface Props<T extends RecordType> {
  api: RecordApi<T>;
  placeholder: string;
  chosen?: RecordOf<T>;
  onChoose: (template: RecordOf<T>) => void;
}

export function TemplateSelect<T extends RecordType>({
  api,
  placeholder,
  chosen,
  onChoose,
}: Props<T>): ReactNode {
  const { type } = api;
  const [keyword, setKeyword] = useState('');
  const allowed = useSession().can(permissionOf(type, 'view'));
  const sort = [{ field: type.title, order: 'asc' } as const];
  const { data, error } = useQuery(
    api.selectList,
    { keyword, size: 50, sort },
    { quiet: true, skip: !allowed },
  );
  const nothing = keyword ? '没有匹配的模板' : `还没有${type.label}`;
  return (
    <Select<string | null>
      aria-label={type.label}
      placeholder={allowed ? placeholder : `您没有“查看${type.label}”的权限`}
      disabled={!allowed}
      style={{ width: 240, maxWidth: '100%' }}
      value={chosen?.id ?? null}
      labelRender={() => chosen && titleOf(type, chosen)}
      options={data?.content.map((template) => ({ value: template.id, label: titleOf(type, template) }))}
      showSearch={{ filterOption: false, onSearch: (text) => setKeyword(text.slice(0, MAX_KEYWORD_LENGTH)) }}
      notFoundContent={error ? `模板加载失败：${error.msg}` : data ? nothing : '加载中…'}
      onOpenChange={() => setKeyword('')}
      onSelect={(id) => {
        const template = data?.content.find((each) => each.id === id);
        if (template) onChoose(template);
      }}
    />
  );
}
