import { apiDocument } from '@qmc/contract';
import { useQuery, useTab } from '@qmc/shared/host';
import {
  FULL_HEIGHT,
  LoadFailed,
  Muted,
  Nothing,
  Pane,
  PaneItem,
  Panes,
  PLAIN_LIST,
  SearchBox,
  useParameter,
  Waiting,
} from '@qmc/ui';
import { Flex } from 'antd';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { apiLabels } from '../../contract';
import { endpointsOf, matching } from './document';
import type { ApiDocument, Endpoint } from './document';
import { EndpointDetail } from './endpoint-detail';

// A path can be longer than `useParameter` takes.
function useChosen(): [key: string | null, choose: (key: string) => void] {
  const [, choose] = useParameter('call');
  return [new URLSearchParams(useTab().search).get('call'), choose];
}

function Reference({ endpoints }: { endpoints: Endpoint[] }): ReactNode {
  const [keyword = '', setKeyword] = useParameter('keyword');
  const [chosenKey, choose] = useChosen();
  const found = matching(endpoints, keyword);
  const chosen = found.find(({ key }) => key === chosenKey) ?? found[0];
  const footer = (
    <Flex justify="space-between">
      <Muted>{`${found.length} 个接口`}</Muted>
      <a href={apiDocument.path} download="openapi.json">
        下载 OpenAPI 文件
      </a>
    </Flex>
  );
  return (
    <Flex vertical gap={12} style={FULL_HEIGHT}>
      <SearchBox
        keyword={keyword}
        hint="名称或地址，如“新增企业”"
        onSearch={setKeyword}
        style={{ maxWidth: 380 }}
      />
      <Panes>
        <Pane label="接口" flex="0 1 380px" footer={footer}>
          <ul style={PLAIN_LIST}>
            {found.map(({ key, method, path, subject, summary }) => (
              <PaneItem
                key={key}
                current={key === chosen?.key}
                onChoose={() => choose(key)}
                lines={[[`${subject}：${summary}`, <Muted key="method">{method}</Muted>], [path]]}
              />
            ))}
          </ul>
        </Pane>
        <Pane key={chosen?.key} label="接口说明" flex="1 1 480px">
          {chosen ? <EndpointDetail endpoint={chosen} /> : <Nothing text="没有这样的接口，请换个关键词" />}
        </Pane>
      </Panes>
    </Flex>
  );
}

export default function ApiReference(): ReactNode {
  const document = useQuery(apiDocument, {}, { quiet: true });
  const labels = useQuery(apiLabels, {}, { quiet: true });
  const endpoints = useMemo(
    () =>
      labels.data && document.data !== undefined && endpointsOf(document.data as ApiDocument, labels.data),
    [document.data, labels.data],
  );
  const failed = [document, labels].find(({ error }) => error);
  if (failed?.error) return <LoadFailed what="接口文档" cause={failed.error.msg} onRetry={failed.refetch} />;
  if (!endpoints) return <Waiting label="正在加载接口文档" />;
  return <Reference endpoints={endpoints} />;
}
