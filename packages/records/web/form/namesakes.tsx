import { readField } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { theme } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { fieldOf, textOf, titleOf } from '../../contract';
import type { ListApi, RecordType } from '../../contract';

const PAUSE_MS = 500;

interface Props {
  type: RecordType;
  selectList: ListApi<RecordType>['selectList'];
  typed: unknown;
}

/** A name may be shared, so this only warns that the record may be there already. */
export function Namesakes({ type, selectList, typed }: Props): ReactNode {
  const { token } = theme.useToken();
  const name = String(readField(fieldOf(type, type.title), typed).value ?? '');
  const [asked, setAsked] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setAsked(name), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name]);
  const query = { keyword: asked.slice(0, 100), sort: [{ field: type.title, order: 'asc' as const }] };
  const { data } = useQuery(selectList, query, { skip: asked.length < 2, hint: true });
  const same = data?.content.find(
    (record) => titleOf(type, record).normalize('NFKC') === name.normalize('NFKC'),
  );
  const detail = same && type.subtitle && textOf(same, type.subtitle);
  return (
    same && (
      <span role="status" style={{ color: token.colorText, background: token.colorWarningBg }}>
        已有同名的{type.label}
        {detail && `（${detail}）`}，请确认不是重复录入
      </span>
    )
  );
}
