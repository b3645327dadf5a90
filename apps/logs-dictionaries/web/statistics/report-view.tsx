import type { Period } from '@qmc/records/contract';
import { useQuery } from '@qmc/shared/host';
import { grid, LoadFailed, Nothing, Panel, Waiting } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { selectReport } from '../../contract';
import { BreakdownCard } from './breakdown-card';
import { MeasureCard } from './measure-card';
import { ReportHeading } from './report-heading';

const CARDS = grid(360, 12);

interface Props {
  figure: string;
  period: Period;
  onAllTime: () => void;
}

export function ReportView({ figure, period, onAllTime }: Props): ReactNode {
  const { data, current, error, refetch } = useQuery(selectReport, { figure, ...period }, { quiet: true });
  if (error) return <LoadFailed what="图表" cause={error.msg} onRetry={refetch} />;
  // The last answer would stand under the wrong period, and could be saved so.
  if (!data || !current) {
    return (
      <Panel>
        <Waiting label="正在统计" />
      </Panel>
    );
  }
  const isNarrowed = Boolean(data.datedBy && (period.from ?? period.to));
  return (
    <>
      <ReportHeading report={data} period={period} />
      {data.count === 0 ? (
        <Panel>
          <Nothing
            text={isNarrowed ? '这段时间没有记录，请换一个统计期间' : '还没有记录，录入后这里会显示图表'}
          >
            {isNarrowed && <Button onClick={onAllTime}>查看全部时间</Button>}
          </Nothing>
        </Panel>
      ) : (
        <div style={CARDS}>
          {data.breakdowns.map((breakdown) => (
            <BreakdownCard
              key={`${figure} ${breakdown.field}`}
              figure={data}

              breakdown={breakdown}
            />
          ))}
          {data.measures.map((measure) => (
            <MeasureCard key={measure.label} measure={measure} />
          ))}
        </div>
      )}
    </>
  );
}
