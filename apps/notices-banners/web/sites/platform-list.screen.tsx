import { permissionOf } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import { RecordListPage, related, RelatedList } from '@qmc/records/web';
import { useQuery, useSession } from '@qmc/shared/host';
import { Dialog, LinkButton, Muted, onDemand, useWrite } from '@qmc/ui';
import { Flex, Typography } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { platform } from '../../contract';
import { columnApi, outletApi, platformApi, USUAL_PAGES, websiteApi, WEBSITES_PATH } from '../../contract';
import { OutletBar } from './outlet-bar';

const SiteDialog = onDemand(() => import('./site-dialog'), 'SiteDialog');

const COLUMNS = related({
  title: '栏目',
  api: columnApi,
  by: 'platformId',
  columns: ['name', 'kind', 'position'],
  sort: [{ field: 'position', order: 'asc' }],
  editing: { api: columnApi, form: [{ fields: ['name', 'kind', 'position'] }] },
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

/** Staff go by the console's own address, which they can reach wherever the public's leads. */
function SiteLink({
  site: { name, code, status, siteStatus },
}: {
  site: RecordOf<typeof platform>;
}): ReactNode {
  const { data } = useQuery(outletApi.read, {}, { quiet: true });
  if (status !== 'enabled' || !data) return null;
  const [label, root] =
    data.enabled && siteStatus === 'open'
      ? ['打开网站', `${WEBSITES_PATH}/`]
      : ['预览网站', websiteApi.preview.path.replace(/\{.*/, '')];
  return (
    <Typography.Link href={`${root}${code}/`} target="_blank" aria-label={`${label}：${name}`}>
      {label}
    </Typography.Link>
  );
}

function UsualPages({ platformId }: { platformId: string }): ReactNode {
  const { can } = useSession();
  const { data } = useQuery(
    columnApi.selectList,
    { filters: { platformId }, sort: COLUMNS.sort },
    { quiet: true },
  );
  const { write } = useWrite();
  const missing = USUAL_PAGES.filter((name) => data?.content.every((each) => each.name !== name));
  if (missing.length === 0 || !can(permissionOf(columnApi.type, 'add'))) return null;
  const done = '已添加。写一篇通知投放到这个单页并发布，它就是该页的内容';
  return (
    <Flex gap={12} align="center" style={{ marginTop: 12 }}>
      <Muted>常用的单页</Muted>
      {missing.map((name) => (
        <LinkButton
          key={name}
          onClick={() => write(columnApi.add, { platformId, name, kind: 'page' }, { done })}
        >{`添加${name}`}</LinkButton>
      ))}
    </Flex>
  );
}

export default function PlatformList(): ReactNode {
  const [owner, setOwner] = useState<{ id: string; title: string }>();
  const [designed, setDesigned] = useState<{ id: string; name: string }>();
  return (
    <>
      {' '}
      <OutletBar />
      {designed && <SiteDialog site={designed} onClose={() => setDesigned(undefined)} />}
      <RecordListPage
        api={platformApi}
        searchHint="平台名称或标识"
        filters={['areaIds', 'status']}
        columns={['name', 'code', 'url', 'areaIds', 'status', 'siteStatus']}
        actions={([site, another]) => [
          site?.allowed.update === true && !another && { label: '网站设置', run: () => setDesigned(site) },
        ]}
        moreColumns={[
          { title: '访问', render: (site) => <SiteLink site={site} /> },
          {
            title: '栏目',
            maxWidth: 160,
            render: ({ id, name }) => (
              <ColumnNames id={id} name={name} onOpen={() => setOwner({ id, title: name })} />
            ),
          },
        ]}
        form={[
          { fields: ['name', 'code', 'url', 'areaIds', 'description'] },
          { title: '联系方式', fields: ['contact', 'landline', 'email', 'address'] },
          { title: '备案', fields: ['icpNumber', 'policeNumber', 'remark'] },
        ]}
        related={[COLUMNS]}
        // No notice can go to a platform that has no column.
        onAdded={({ id, name }) => setOwner({ id, title: name })}
      />
      {owner && (
        <Dialog title={`${owner.title}的栏目`} width={560} footer={null} onCancel={() => setOwner(undefined)}>
          <RelatedList related={COLUMNS} owner={owner} />
          <UsualPages platformId={owner.id} />
        </Dialog>
      )}
    </>
  );
}
