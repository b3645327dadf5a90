import type { InputOf } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Callout, LoadFailed } from '@qmc/ui';
import type { ReactNode } from 'react';
import { checkRelease } from '../../contract/release-operations';
import type { Finding } from '../../contract/releases';

const MOST_SHOWN = 3;

export function Findings({ findings }: { findings: readonly Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  const items = findings.map(({ message }) => <li key={message}>{message}</li>);
  return (
    <div className="deploy-findings">
      <ul>{items.slice(0, MOST_SHOWN)}</ul>
      {items.length > MOST_SHOWN && (
        <details>
          <summary>另有 {items.length - MOST_SHOWN} 项</summary>
          <ul>{items.slice(MOST_SHOWN)}</ul>
        </details>
      )}
    </div>
  );
}

/** What the gate says. A check that could not be made blocks nothing, as the server checks again. */
export function useVerdict(
  remote: string,
  version: string | undefined,
  purpose: InputOf<typeof checkRelease>['for'],
): { blocked: boolean; verdict: ReactNode } {
  const { data, current, error, refetch } = useQuery(
    checkRelease,
    { remote, version: version ?? '', for: purpose },
    { skip: version === undefined, quiet: true },
  );
  const answer = current ? data : undefined;

  function describe(): ReactNode {
    if (version === undefined) return null;
    if (!answer && error) return <LoadFailed what="检查结果" cause={error.msg} onRetry={refetch} />;
    if (!answer) return <Callout type="info">正在检查…</Callout>;
    const { problems, warnings } = answer;
    const [found] = [problems, warnings].filter(({ length }) => length > 0);
    if (!found) return <Callout type="success">通过检查：文件完整，与控制台和服务器兼容</Callout>;
    return (
      <Callout type={found === problems ? 'error' : 'warning'} description={<Findings findings={found} />}>
        {found === problems ? '未通过检查，不能继续' : '通过检查，但请注意'}
      </Callout>
    );
  }

  return { blocked: answer ? answer.problems.length > 0 : !error, verdict: describe() };
}
