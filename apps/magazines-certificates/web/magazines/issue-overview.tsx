import { fieldFacts, useShownFiles } from '@qmc/records/web';
import { useFeedback } from '@qmc/shared/host';
import { Facts, Muted, Thumbnail } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { COVER, magazine, magazineApi } from '../../contract';
import type { Magazine } from '../../contract';
import { ContentsList } from './contents-list';

const SHOWN = ['cumulative', 'issuedOn', 'issn', 'cn', 'theme', 'fileName'] as const;

interface Props {
  issue: Magazine;
  onRead: (id: string, page: number) => void;
}

export function IssueOverview({ issue, onRead }: Props): ReactNode {
  const fileOf = useShownFiles(magazineApi, [issue]);
  const { failure } = useFeedback();
  return (
    <Flex gap={32} wrap align="start">
      <Flex vertical gap={16} style={{ flex: '0 1 280px' }}>
        <Thumbnail address={fileOf(issue, COVER)?.address} width={196} height={266}>
          <Muted>没有封面</Muted>
        </Thumbnail>
        <Facts facts={fieldFacts(magazine, issue, SHOWN)} />
        {issue.status === 'published' && <Muted>已发布的期刊要先下架才能修改。</Muted>}
      </Flex>
      <div style={{ flex: '1 1 320px' }}>
        <ContentsList
          issue={issue}
          onChosen={(page) => (issue.fileName ? onRead(issue.id, page) : failure('这一期还没有上传 PDF'))}
        />
      </div>
    </Flex>
  );
}
