import { formatSize } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Callout, FileDialog, LinkButton, optionsOf, Panel, useParameter } from '@qmc/ui';
import { Button, Flex, Segmented } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { bankApi, MAX_STATEMENT_BYTES } from '../../contract';
import { ClosedLines, OpenLines } from './line-tables';

interface News {
  text: string;
  problems: string[];
}

const PROBLEMS_SHOWN = 20;

export default function BankStatement(): ReactNode {
  const query = useQuery(bankApi.selectOpen, {}, { quiet: true });
  const [named, show] = useParameter('lines');
  const [uploading, setUploading] = useState(false);
  const [news, setNews] = useState<News>();
  const [matched = [], doubtful = []] = ['matched', 'doubtful'].map((wanted) =>
    query.data?.filter(({ state }) => state === wanted),
  );
  const view = named ?? (matched.length === 0 && doubtful.length > 0 ? 'doubtful' : 'matched');
  return (
    <Panel>
      <Flex wrap gap={8} justify="space-between" style={{ marginBottom: 12 }}>
        <Segmented
          aria-label="流水"
          value={view}
          options={optionsOf({
            matched: `已对上（${matched.length}）`,
            doubtful: `待核对（${doubtful.length}）`,
            closed: '已处理',
          })}
          onChange={show}
        />
        <Button onClick={() => setUploading(true)}>导入银行流水</Button>
      </Flex>
      {news && (
        <Callout
          type={news.problems.length > 0 ? 'warning' : 'success'}
          action={<LinkButton onClick={() => setNews(undefined)}>知道了</LinkButton>}
        >
          {news.text}
          {news.problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
            <div key={index}>{problem}</div>
          ))}
          {news.problems.length > PROBLEMS_SHOWN && (
            <div>另有 {news.problems.length - PROBLEMS_SHOWN} 条没有列出</div>
          )}
        </Callout>
      )}
      {view === 'closed' ? (
        <ClosedLines />
      ) : (
        <OpenLines
          key={view}
          query={query}
          isSure={view !== 'doubtful'}
          lines={view === 'doubtful' ? doubtful : matched}
          onEntered={({ count, problems }) => setNews({ text: `已入账 ${count} 笔。`, problems })}
        />
      )}
      {uploading && (
        <FileDialog
          title="导入银行流水"
          operation={bankApi.import}
          fieldsOf={() => ({})}
          accept=".xlsx,.xls,.csv,.txt"
          hint="网银导出的交易明细（Excel 或 CSV），须有交易日期、收入金额和对方户名。导入过的流水不会重复。"
          problemOf={({ name, size }) =>
            size > MAX_STATEMENT_BYTES
              ? `“${name}”超过 ${formatSize(MAX_STATEMENT_BYTES)}，请按月分开导出`
              : undefined
          }
          onSent={({ added, known, outgoing, warnings }) => {
            setNews({
              text: `新增 ${added} 笔收入，${known} 笔以前导入过，${outgoing} 行不是收入。确认之后才会入账。`,
              problems: warnings,
            });
            setUploading(false);
            show(undefined);
            return '已读取银行流水';
          }}
          onClose={() => setUploading(false)}
        />
      )}
    </Panel>
  );
}
