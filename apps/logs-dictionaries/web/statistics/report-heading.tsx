import { datedFileName, quantityOf } from '@qmc/contract';
import type { Period } from '@qmc/records/contract';
import { useDownload, useSession, useTab } from '@qmc/shared/host';
import { LinkButton, Muted, Panel, useBusy } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { EXPORT_STATISTICS, exportReport } from '../../contract';
import type { Report } from '../../contract';

const FORMATS = [
  ['xlsx', 'Excel'],
  ['csv', 'CSV'],
] as const;

export function ReportHeading({ report, period }: { report: Report; period: Period }): ReactNode {
  const { open } = useTab();
  const download = useDownload();
  const [, alone] = useBusy();
  const mayExport = useSession().can(EXPORT_STATISTICS);
  const { name, label, count, amount, datedBy, note, address } = report;
  const when = datedBy ? report.when : '当前数据，不随统计期间变化';
  const save = (format: 'xlsx' | 'csv'): void =>
    alone(() =>
      download(exportReport, { figure: name, ...period, format }, datedFileName(`${label}统计`, format)),
    );

  return (
    <Panel style={{ paddingBlock: 12 }}>
      <Flex wrap gap={8} align="center">
        <div style={{ flex: 'auto' }}>
          <Flex wrap gap="0 12px" align="baseline">
            <h2 style={{ margin: 0, fontSize: 16 }}>{label}</h2>
            <LinkButton style={{ fontSize: 16 }} onClick={() => open(address)}>
              共 {quantityOf(report)}
              {amount && `（${quantityOf({ count, unit: report.unit })}）`}
            </LinkButton>
          </Flex>
          <Muted>{[when, note].filter(Boolean).join(' · ')}</Muted>
        </div>
        {mayExport &&
          FORMATS.map(([format, words]) => (
            <Button key={format} onClick={() => save(format)}>
              导出 {words}
            </Button>
          ))}
      </Flex>
    </Panel>
  );
}
