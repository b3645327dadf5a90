import { useCall } from '@qmc/shared/host';
import { DataTable, Dialog, Muted, SearchBox, useBusy, usePage } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { CANDIDATES_A_PAGE, CHANNELS, MAX_PICKED } from '../../../contract';
import type { ChannelName, RecipientCandidate, RecipientSource } from '../../../contract';
import { CHANNEL_APIS } from '../channel-api';
import type { ChosenGroup } from './chosen';
import { GroupFilter } from './group-filter';

interface Props {
  channel: ChannelName;
  source: RecipientSource;
  onChoose: (chosen: ChosenGroup) => void;
  onCancel: () => void;
}

/** Chooses all the records that a search finds, or some of them by hand. */
export function GroupDialog({ channel, source, onChoose, onCancel }: Props): ReactNode {
  const api = CHANNEL_APIS[channel];
  const call = useCall();
  const [busy, alone] = useBusy();
  const [search, setSearch] = useState({
    source: source.name,
    keyword: '',
    filters: Object.fromEntries(source.groups.map(({ field, initial }) => [field, initial])),
  });
  const [picked, setPicked] = useState<RecipientCandidate[]>([]);
  const query = usePage(api.selectCandidates, search, CANDIDATES_A_PAGE);
  const { data, current } = query;
  const total = current ? data?.totalElements : undefined;

  async function chooseAll(): Promise<void> {
    const conditions = search.keyword ? [`含“${search.keyword}”`] : [];
    for (const { field } of source.groups) {
      const values = search.filters[field] ?? [];
      if (values.length === 0) continue;
      const options = await call(api.selectGroupOptions, { source: source.name, field, values });
      conditions.push(options.map(({ label }) => label).join('、'));
    }
    const description = `${source.label}：${conditions.join('；') || '全部'}（${total ?? 0} 个）`;
    onChoose({ group: search, description });
  }

  function choosePicked(): void {
    const names = picked.slice(0, 2).map(({ name }) => name);
    onChoose({
      group: { source: source.name, ids: picked.map(({ id }) => id) },
      description: `${source.label}：${names.join('、')}${picked.length > 2 ? `等 ${picked.length} 个` : ''}`,
    });
  }

  const { address } = CHANNELS[channel];
  const columns: Column<RecipientCandidate>[] = [
    { title: '名称', dataIndex: 'name', ellipsis: true },
    {
      title: '联系人',
      dataIndex: 'person',
      width: 120,
      ellipsis: true,
      hidden: !data?.content.some(({ person }) => person),
    },
    {
      title: address,
      width: 230,
      ellipsis: true,
      cell: (row) => row.address ?? <Muted>没有{address}</Muted>,
    },
  ];
  return (
    <Dialog
      title={`选择${source.label}`}
      width={860}
      onCancel={onCancel}
      footer={
        <Flex gap={8} wrap justify="end">
          <Button onClick={onCancel}>取消</Button>
          {picked.length > 0 ? (
            <Button type="primary" disabled={picked.length > MAX_PICKED} onClick={choosePicked}>
              添加勾选的 {picked.length} 个
            </Button>
          ) : (
            <Button type="primary" disabled={!total} loading={busy} onClick={() => alone(chooseAll)}>
              添加符合条件的 {total ?? '…'} 个
            </Button>
          )}
        </Flex>
      }
    >
      <Flex gap={8} wrap style={{ marginBottom: 12 }}>
        <SearchBox
          keyword={search.keyword}
          hint="名称或拼音"
          onSearch={(keyword) => setSearch({ ...search, keyword })}
          style={{ width: 200 }}
        />
        {source.groups.map(({ field, label }) => (
          <GroupFilter
            key={field}
            api={api}
            source={source.name}
            field={field}
            label={label}
            values={search.filters[field] ?? []}
            onChange={(values) => setSearch({ ...search, filters: { ...search.filters, [field]: values } })}
          />
        ))}
      </Flex>
      <DataTable
        query={query}
        what={source.label}
        empty={`没有符合条件的${source.label}`}
        ticks={{
          ids: picked.map(({ id }) => id),
          onChange: (_ids, rows) => setPicked(rows),
          nameOf: ({ name }) => name,
        }}
        size="small"
        columns={columns}
      />
    </Dialog>
  );
}
