import { useAction, useCall, useSession } from '@qmc/shared/host';
import { LinkButton } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { fieldOf, permissionOf, titleOf, valueOf } from '../../contract';
import type { DetailApi, RecordMeta, RecordType } from '../../contract';
import { FieldText } from './field-text';

export interface ValueApi {
  type: RecordType;
  reveal?: DetailApi<RecordType>['reveal'];
}

interface Props {
  api: ValueApi;
  record: RecordMeta;
  name: string;
}

/** The true value lives only here, so it goes with the page, and with the next change of the record. */
function Masked({
  api: { type },
  reveal,
  record,
  name,
}: Props & { reveal: NonNullable<ValueApi['reveal']> }): ReactNode {
  const call = useCall();
  const { can } = useSession();
  const [shown, setShown] = useState<string | null>(null);
  const toggle = useAction(async () =>
    setShown(shown ? null : (await call(reveal, { id: record.id, field: name })).value),
  );
  if (!can(permissionOf(type, 'reveal'))) return <FieldText type={type} record={record} name={name} />;
  const verb = shown ? '隐藏' : '显示';
  return (
    <>
      {shown ?? valueOf(record, name)}{' '}
      <LinkButton
        aria-label={`${verb}${titleOf(type, record)}的${fieldOf(type, name).label}`}
        title={shown ? undefined : '查看完整内容会记入操作日志'}
        onClick={toggle}
      >
        {verb}
      </LinkButton>
    </>
  );
}

/** A field's value. A sensitive one has a way to reveal it, for those who may. */
export function RecordValue(props: Props): ReactNode {
  const { api, record, name } = props;
  const { type, reveal } = api;
  const masked = fieldOf(type, name).sensitive && valueOf(record, name) !== null;
  return masked && reveal ? (
    <Masked key={record.version} {...props} reveal={reveal} />
  ) : (
    <FieldText type={type} record={record} name={name} />
  );
}
