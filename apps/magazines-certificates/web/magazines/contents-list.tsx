import { useQuery } from '@qmc/shared/host';
import { ChoiceButton, LoadFailed, Muted, PLAIN_LIST } from '@qmc/ui';
import type { ReactNode } from 'react';
import { pdfPageOf, selectContents } from '../../contract';
import type { Magazine } from '../../contract';

interface Props {
  issue: Magazine;
  /** The PDF's page that is being read. */
  page?: number;
  onChosen: (page: number) => void;
}

export function ContentsList({ issue, page = 0, onChosen }: Props): ReactNode {
  const { data, error, refetch } = useQuery(selectContents, { id: issue.id }, { quiet: true });
  if (error) return <LoadFailed what="目录" cause={error.msg} onRetry={refetch} />;
  if (!data?.length) return data && <Muted>还没有目录</Muted>;
  const begun = Math.max(...data.map((entry) => pdfPageOf(entry, issue)).filter((each) => each <= page));
  return (
    <ol aria-label="目录" style={PLAIN_LIST}>
      {data.map((entry, at) => {
        const isCurrent = pdfPageOf(entry, issue) === begun;
        return (
          <li key={at}>
            {entry.column && entry.column !== data[at - 1]?.column && (
              <div style={{ margin: '8px 8px 2px', fontWeight: 600 }}>{entry.column}</div>
            )}
            <ChoiceButton chosen={isCurrent} onClick={() => onChosen(pdfPageOf(entry, issue))}>
              <span>
                {entry.title} <Muted>{entry.author}</Muted>
              </span>
              <span style={{ flex: 'none' }}>{entry.page}</span>
            </ChoiceButton>
          </li>
        );
      })}
    </ol>
  );
}
