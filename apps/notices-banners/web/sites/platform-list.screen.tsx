import { RecordListPage, related, RelatedList } from '@qmc/records/web';
import { useQuery } from '@qmc/shared/host';
import { Dialog, LinkButton } from '@qmc/ui';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { columnApi, platformApi } from '../../contract';
import { OutletBar } from './outlet-bar';

const COLUMNS = related({
  title: '栏目',
  api: columnApi,
  by: 'platformId',
  columns: ['name', 'position'],
  sort: [{ field: 'position', order: 'asc' }],
  editing: { api: columnApi, form: [{ fields: ['name', 'position'] }] },
});

function ColumnNames({ id, name, onOpen }: { id: string; name: string; onOpen: () => void }): ReactNode {
  const query = { filters: { platformId: id }, sort: COLUMNS.sort };
  const { data } = useQuery(columnApi.selectList, query, { quiet: true });
  const names = data?.content.map((column) => column.name).join('、');
  const style = { display: 'block', maxWidth: '100%', overflow: 'hidden', textOverflow: 'ellipsis' };
  return (
    data && (
      <LinkButton aria-label={`${name}的栏目`} title={names} style={style} onClick={onOpen}>
        {names === '' ? '添加栏目' : names}
      </LinkButton>
    )
  );
}

export default function PlatformList(): ReactNode {
  const [owner, setOwner] = useState<{ id: string; title: string }>();
  return (
    <>
      <OutletBar />
      <RecordListPage
        api={platformApi}
        searchHint="平台名称或标识"
        filters={['areaIds', 'status']}
        columns={['name', 'code', 'url', 'areaIds', 'status']}
        moreColumns={[
          {
            title: '栏目',
            maxWidth: 220,
            render: ({ id, name }) => (
              <ColumnNames id={id} name={name} onOpen={() => setOwner({ id, title: name })} />
            ),
          },
        ]}
        form={[
          { fields: ['name', 'code', 'url', 'areaIds'] },
          { title: '联系方式', fields: ['contact', 'landline', 'email'] },
          { title: '备案', fields: ['icpNumber', 'policeNumber', 'remark'] },
        ]}
        related={[COLUMNS]}
        // No notice can go to a platform that has no column.
        onAdded={({ id, name }) => setOwner({ id, title: name })}
      />
      {owner && (
        <Dialog title={`${owner.title}的栏目`} width={560} footer={null} onCancel={() => setOwner(undefined)}>
          <RelatedList related={COLUMNS} owner={owner} />
        </Dialog>
      )}
    </>
  );
}
