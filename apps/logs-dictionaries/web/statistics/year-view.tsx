import { datedFileName, readField, today } from '@qmc/contract';
import { useDownload, useQuery, useSession, useTab } from '@qmc/shared/host';
import {
  DataTable,
  LinkButton,
  LoadFailed,
  Muted,
  Nothing,
  onDemand,
  Panel,
  useBusy,
  useDialog,
  useParameter,
  Waiting,
} from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button, Flex, Select } from 'antd';
import type { ReactNode } from 'react';
import { EXPORT_STATISTICS, exportYear, REPORT_YEAR, selectYear } from '../../contract';
import type { YearLine, YearReport } from '../../contract';
import { changeInWords, groupsOf, scopeInWords, valueInWords } from './year-words';

const YearPaper = onDemand(() => import('./year-paper'), 'YearPaper');

const YEARS_OFFERED = 15;

function GroupTable({
  report,
  group,
  lines,
}: {
  report: YearReport;
  group: string;
  lines: YearLine[];
}): ReactNode {
  const { open, setSearch } = useTab();
  const { year, from, to } = report;
  const columns: Column<YearLine>[] = [
    {
      title: group,
      cell: ({ figure, label, note }) => (
        <>
          <LinkButton
            title="查看图表"
            onClick={() => setSearch(`?${new URLSearchParams({ figure, from, to }).toString()}`)}
          >
            {label}
          </LinkButton>{' '}
          <Muted>{note}</Muted>
        </>
      ),
    },
    ...[year, year - 1].map((each, index): Column<YearLine> => ({
      title: `${each} 年`,
      width: 160,
      align: 'right',
      cell({ label, years, unit }) {
        const { value, when, address = '' } = years[index] ?? {};
        const text = valueInWords(value, unit);
        return value ? (
          <LinkButton title={when} aria-label={`${each} 年${label} ${text}`} onClick={() => open(address)}>
            {text}
          </LinkButton>
        ) : (
          text
        );
      },
    })),
    { title: '增减', width: 230, align: 'right', cell: changeInWords },
  ];
  return (
    <div role="group" aria-label={group}>
      <DataTable size="small" rowKey="label" columns={columns} rows={lines} />
    </div>
  );
}

/** The board's report: a year beside the one before. */
export function YearView(): ReactNode {
  const { setSearch } = useTab();
  const thisYear = Number(today().slice(0, 4));
  const [named, chooseYear] = useParameter('year');
  const year = Math.min(thisYear, Number(readField(REPORT_YEAR, named).value ?? thisYear));
  const { data, current, error, refetch } = useQuery(selectYear, { year }, { quiet: true });
  const download = useDownload();
  const [busy, alone] = useBusy();
  const mayExport = useSession().can(EXPORT_STATISTICS);
  const paper = useDialog(YearPaper);
  const report = current && !error ? data : undefined;
  return (
    <Panel>
      <Flex vertical gap={12}>
        <Flex wrap gap={8} align="center">
          <Select
            aria-label="年度"
            value={year}
            options={Array.from({ length: YEARS_OFFERED }, (_each, back) => ({
              value: thisYear - back,
              label: `${thisYear - back} 年度报告`,
            }))}
            onChange={(chosen) => chooseYear(String(chosen))}
          />
          <span style={{ flex: 'auto' }}>
            <Muted>{report && scopeInWords(report)}</Muted>
          </span>
          <Button onClick={() => setSearch('?period=twelve-months')}>图表分析</Button>
          <Button onClick={() => paper.open({ year })}>打印</Button>
          {mayExport && (
            <Button
              type="primary"
              loading={busy}
              onClick={() =>
                alone(() => download(exportYear, { year }, datedFileName(`${year}年度统计报告`, 'xlsx')))
              }
            >
              导出年度报告
            </Button>
          )}
        </Flex>
        {error && <LoadFailed what="年度报告" cause={error.msg} onRetry={refetch} />}
        {!report && !error && <Waiting label="正在统计" />}
        {report?.lines.length === 0 && (
          <Nothing text="这里统计您有权查看的记录，而其中没有按年度统计的项目" />
        )}
        {report &&
          groupsOf(report).map(([group, lines]) => (
            <GroupTable key={group} report={report} group={group} lines={lines} />
          ))}
      </Flex>
      {paper.element}
    </Panel>
  );
}
