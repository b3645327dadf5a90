import { permissionOf, titleOf } from '@qmc/records/contract';
import type { RecordApi, RecordOf, RecordType } from '@qmc/records/contract';
import { useSession } from '@qmc/shared/host';
import { SearchSelect } from '@qmc/ui';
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
  const allowed = useSession().can(permissionOf(type, 'view'));
  return (
    <SearchSelect
      operation={api.selectList}
      input={{ size: 50, sort: [{ field: type.title, order: 'asc' }] }}
      optionsIn={({ content }) =>
        content.map((each) => ({ value: each.id, label: titleOf(type, each), each }))
      }
      empty={`还没有${type.label}`}
      aria-label={type.label}
      placeholder={allowed ? placeholder : `您没有“查看${type.label}”的权限`}
      disabled={!allowed}
      allowClear={false}
      style={{ width: 240, maxWidth: '100%' }}
      value={chosen?.id ?? null}
      labelRender={() => chosen && titleOf(type, chosen)}
      onSelect={(_id, { each }) => onChoose(each)}
    />
  );
}
