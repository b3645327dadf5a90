import { formatMinute } from '@qmc/contract';
import { useQuery, useSession, useTab } from '@qmc/shared/host';
import { Callout, LoadFailed, Muted, useFocusReturn, useParameter, Waiting } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import { Button, Drawer, Dropdown, Flex, Tabs, theme } from 'antd';
import type { ReactNode } from 'react';
import { OPEN_PARAMETER, permissionOf, statusFieldOf, titleOf } from '../../contract';
import type { RecordApi, RecordOf, RecordType } from '../../contract';
import { FieldGroups } from '../form/field-groups';
import type { FormGroups } from '../form/form-types';
import { FieldText } from '../values/field-text';
import { RecordValue } from '../values/record-value';
import { Attachments, Picture } from './attachments';
import { RecordHistory } from './record-history';
import { RecordTimeline } from './record-timeline';
import type { Related, RelatedTabs } from './related';
import { RelatedList } from './related-list';
import { RemovedAttachments } from './removed-attachments';
import { useRecordFiles } from './use-record-files';

export interface DetailProps<T extends RecordType> {
  api: RecordApi<T>;
  id: string;
  groups?: FormGroups;
  /** Takes the place of the groups of fields. */
  overview?: (record: RecordOf<T>) => ReactNode;
  related?: RelatedTabs;
  actionsOf: (record: RecordOf<T>) => (RowAction | false)[];
  /** Stays in view below the detail. */
  footer?: (record: RecordOf<T>) => ReactNode;
  onClose: () => void;
}

function DetailTabs<T extends RecordType>({
  api,
  groups = [],
  overview,
  related,
  record,
}: Omit<DetailProps<T>, 'related'> & { record: RecordOf<T>; related: readonly Related[] }): ReactNode {
  const { type } = api;
  const { token } = theme.useToken();
  const { can } = useSession();
  const files = useRecordFiles(api, record.id);
  const filing = { files, editable: record.allowed.update };
  const attached = files.data?.filter(({ picture }) => picture === null).length;
  const fields = (
    <Flex gap={24} align="start">
      <div style={{ flex: 1, minWidth: 0 }}>
        {type.timeline && api.timeline && (
          <RecordTimeline title={type.timeline} operation={api.timeline} id={record.id} />
        )}
        <FieldGroups
          type={type}
          groups={typeof groups === 'function' ? groups(record) : groups}
          render={(name, { label }) => (
            <dl style={{ margin: '0 0 12px' }}>
              <dt style={{ color: token.colorTextDescription }}>{label}</dt>
              <dd style={{ margin: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                <RecordValue api={api} record={record} name={name} />
              </dd>
            </dl>
          )}
        />
        <Muted>
          {formatMinute(record.createdAt)} 录入
          {record.version > 1 &&
            `，${record.updatedByName ?? '系统'}于 ${formatMinute(record.updatedAt)} 最后修改`}
        </Muted>
      </div>
      {Object.entries(type.pictures ?? {}).map(([name, label]) => (
        <Picture key={name} {...filing} name={name} label={label} />
      ))}
    </Flex>
  );
  const owner = { id: record.id, title: titleOf(type, record), record };
  const items = [
    { key: 'fields', label: '基本信息', children: overview?.(record) ?? fields },
    ...related
      .filter((each) => can(permissionOf(each.api.type, 'view')))
      .map((each) => ({
        key: each.title,
        label: each.title,
        children: <RelatedList related={each} owner={owner} />,
      })),
    {
      key: 'files',
      label: attached ? `附件（${attached}）` : '附件',
      children: (
        <>
          <Attachments {...filing} addable={record.allowed.attach} folders={type.folders} />
          {filing.editable && <RemovedAttachments api={api} id={record.id} />}
        </>
      ),
    },
    { key: 'history', label: '变更历史', children: <RecordHistory api={api} id={record.id} /> },
  ];
  return <Tabs items={items} />;
}

// As many as one line of the header holds.
const MOST_BUTTONS = 7;

function HeaderActions({ actions }: { actions: readonly RowAction[] }): ReactNode {
  const shown = actions.length > MOST_BUTTONS ? MOST_BUTTONS - 1 : MOST_BUTTONS;
  const items = actions
    .slice(shown)
    .map(({ label, run, danger }) => ({ key: label, label, danger, onClick: run }));
  return (
    <Flex gap={8} wrap justify="end">
      {actions.slice(0, shown).map(({ label, danger, run }) => (
        <Button key={label} danger={danger} onClick={run}>
          {label}
        </Button>
      ))}
      {items.length > 0 && (
        <Dropdown autoFocus trigger={['click']} placement="bottomRight" menu={{ items }}>
          <Button>更多</Button>
        </Dropdown>
      )}
    </Flex>
  );
}

/** All about one record: its fields, what refers to it, its files and its history. */
export function RecordDrawer<T extends RecordType>(props: DetailProps<T>): ReactNode {
  const { api, id, related: Tabbed = [], actionsOf, onClose } = props;
  const { type } = api;
  const { active } = useTab();
  useFocusReturn();
  const { data, error, refetch } = useQuery(api.detail, { id }, { quiet: true });
  const gone = error?.code === 404;
  const survivorId = error?.data?.reason === 'merged' && error.data.id;
  const [, open] = useParameter(OPEN_PARAMETER);
  const record = gone ? undefined : data;
  const [status] = statusFieldOf(type) ?? [];
  const body = (tabs: readonly Related[]): ReactNode =>
    record ? <DetailTabs {...props} related={tabs} record={record} /> : !error && <Waiting />;
  return (
    <Drawer
      open
      size="min(940px, 100%)"
      keyboard={active}
      onClose={onClose}
      styles={{
        header: { paddingBlock: 12, gap: 8 },
        extra: { maxWidth: 'max(45%, 100% - 300px)' },
        body: { paddingTop: error ? 12 : 0 },
      }}
      title={
        <Flex gap="0 12px" wrap align="baseline" style={{ overflowWrap: 'anywhere' }}>
          {record
            ? [record.labels[type.owner ?? ''], titleOf(type, record)].filter(Boolean).join(' ')
            : type.label}
          {record && status && (
            <span style={{ flex: 'none', fontSize: 14, fontWeight: 400 }}>
              <FieldText type={type} record={record} name={status} />
            </span>
          )}
        </Flex>
      }
      footer={record && props.footer?.(record)}
      extra={record && <HeaderActions actions={actionsOf(record).filter((action) => action !== false)} />}
    >
      {gone && (
        <Callout
          type="warning"
          action={survivorId && <Button onClick={() => open(survivorId)}>查看合并后的{type.label}</Button>}
          flush
        >
          {error.msg}
        </Callout>
      )}
      {error && !gone && <LoadFailed what={type.label} cause={error.msg} onRetry={refetch} />}
      {typeof Tabbed === 'function' ? <Tabbed>{body}</Tabbed> : body(Tabbed)}
    </Drawer>
  );
}
