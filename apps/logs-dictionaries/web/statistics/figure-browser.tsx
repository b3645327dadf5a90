import { useQuery } from '@qmc/shared/host';
import { LoadFailed, Nothing, Panel, Waiting } from '@qmc/ui';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { selectFigures } from '../../contract';
import { FigureChooser } from './figure-chooser';
import { PeriodBar } from './period-bar';
import { ReportView } from './report-view';
import { useChoice } from './use-choice';

/** One figure over any period, in charts. */
export function FigureBrowser(): ReactNode {
  const choice = useChoice();
  const { period } = choice;
  const { data: figures, current, error, refetch } = useQuery(selectFigures, period, { quiet: true });
  const chosen = choice.figure ?? figures?.[0]?.name;

  function content(): ReactNode {
    if (error) return <LoadFailed what="统计" cause={error.msg} onRetry={refetch} />;
    if (!figures) return <Waiting label="正在统计" />;
    if (figures.length === 0 || !chosen) {
      return (
        <Panel>
          <Nothing text="这里统计您有权查看的记录，而您还不能查看任何一类，请联系管理员" />
        </Panel>
      );
    }
    return (
      <Flex wrap gap={12} align="start">
        <FigureChooser figures={figures} current={current} chosen={chosen} onChoose={choice.chooseFigure} />
        <Flex vertical gap={12} style={{ flex: '999 1 420px', minWidth: 0 }}>
          <ReportView figure={chosen} period={period} onAllTime={() => choice.choosePeriod('all')} />
        </Flex>
      </Flex>
    );
  }

  return (
    <Flex vertical gap={12}>
      <PeriodBar choice={choice} />
      {content()}
    </Flex>
  );
}
