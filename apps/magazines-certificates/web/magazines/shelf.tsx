import { FieldText } from '@qmc/records/web';
import type { FileOf, ListScreen } from '@qmc/records/web';
import { grid, LinkButton, Muted, pagingOf, PLAIN_LIST, STICKY_FOOT, Thumbnail } from '@qmc/ui';
import { Flex, Pagination } from 'antd';
import type { ReactNode } from 'react';
import { COVER, cumulativeName, issueName, magazine } from '../../contract';
import type { Magazine } from '../../contract';

const SHELF = { ...grid(150, '20px 16px'), ...PLAIN_LIST, margin: '12px 0' };

interface Props {
  screen: ListScreen<typeof magazine>;
  fileOf: FileOf;
  rowActions: (issue: Magazine) => ReactNode;
  onRead: (id: string) => void;
}

export function Shelf({ screen: { list, open }, fileOf, rowActions, onRead }: Props): ReactNode {
  const { data } = list;
  return (
    <>
      <ul aria-label="书架" style={SHELF}>
        {data?.content.map((issue) => (
          <li
            key={issue.id}
            style={{ display: 'grid', gap: 2, alignContent: 'start', justifyItems: 'start' }}
          >
            <LinkButton
              aria-label={`打开 ${String(issue.title)}`}
              title={issue.theme ?? undefined}
              style={{ color: 'inherit', marginBottom: 4, boxShadow: '0 1px 4px rgb(0 0 0 / 22%)' }}
              onClick={() => (issue.fileName ? onRead : open)(issue.id)}
            >
              <Thumbnail address={fileOf(issue, COVER)?.address} width={140} height={190}>
                <Muted>{issue.fileName ? '没有封面' : '还没有 PDF'}</Muted>
              </Thumbnail>
            </LinkButton>
            <LinkButton style={{ color: 'inherit', fontWeight: 600 }} onClick={() => open(issue.id)}>
              {issueName(issue)}
            </LinkButton>
            <Flex gap="0 8px" wrap>
              <FieldText type={magazine} record={issue} name="status" />
              <Muted>{cumulativeName(issue)}</Muted>
            </Flex>
            {rowActions(issue)}
          </li>
        ))}
      </ul>
      <Pagination
        {...pagingOf(list)}
        align="end"
        total={data?.totalElements}
        showTotal={(total) => `共 ${total} 期`}
        style={STICKY_FOOT}
      />
    </>
  );
}
