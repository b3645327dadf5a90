import { writeListAddress } from '@qmc/records/contract';
import type { RecordCall, RecordType } from '@qmc/records/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import { Callout, LinkButton, LoadFailed, Muted, useFocusReturn, Waiting } from '@qmc/ui';
import type { FactLine } from '@qmc/ui';
import { Drawer } from 'antd';
import type { ComponentType, ReactNode } from 'react';
import { actorOf } from '../../contract';
import type { LogEntry } from '../../contract';

export function Heading({ children }: { children: ReactNode }): ReactNode {
  return <h3 style={{ margin: '20px 0 8px', fontSize: 'inherit' }}>{children}</h3>;
}

interface TracedProps {
  field: string;
  value: string | null;
  children?: ReactNode;
}

/** A value, and a way to every entry of this log that has it too. */
export function Traced({ field, value, children }: TracedProps): ReactNode {
  const { setSearch } = useTab();
  const words = { createdBy: '此用户', address: '此地址', requestId: '此请求' }[field] ?? '此记录';
  return (
    <>
      {children ?? value ?? <Muted>—</Muted>}
      {value && (
        <LinkButton
          style={{ marginInlineStart: 12 }}
          onClick={() => setSearch(writeListAddress({ filters: { [field]: value } }))}
        >
          只看{words}
        </LinkButton>
      )}
    </>
  );
}

export function originFacts(entry: LogEntry): FactLine[] {
  return [
    [
      '用户',
      <Traced field="createdBy" value={entry.createdBy}>
        {actorOf(entry)}
      </Traced>,
    ],
    ['当时的单位', entry.unitName],
    ['IP 地址', <Traced field="address" value={entry.address} />],
    ['请求编号', <Traced field="requestId" value={entry.requestId} />],
  ];
}

interface Props<Entry> {
  api: { type: RecordType; detail: RecordCall<{ id: string }, Entry> };
  id: string;
  width: number;
  onClose: () => void;
  Detail: ComponentType<{ entry: Entry }>;
}

export function EntryDrawer<Entry>({ api, id, width, onClose, Detail }: Props<Entry>): ReactNode {
  const { active } = useTab();
  useFocusReturn();
  const { data, current, error, refetch } = useQuery(api.detail, { id }, { quiet: true });
  const gone = error?.code === 404;
  const entry = current && !gone ? data : undefined;
  return (
    <Drawer
      open
      size={`min(${width}px, 100%)`}
      title={`${api.type.label}详情`}
      keyboard={active}
      onClose={onClose}
    >
      {gone && (
        <Callout type="warning" flush>
          {error.msg}
        </Callout>
      )}
      {error && !gone && <LoadFailed what={api.type.label} cause={error.msg} onRetry={refetch} />}
      {entry ? <Detail entry={entry} /> : !error && <Waiting />}
    </Drawer>
  );
}
