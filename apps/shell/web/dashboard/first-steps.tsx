import { useWrite } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { hideFirstSteps } from '../../contract/overview';
import type { FirstStepState } from '../../contract/overview';
import { PageLink } from '../navigation/page-link';
import './first-steps.css';

export function FirstSteps({ steps }: { steps: readonly FirstStepState[] }): ReactNode {
  const { write } = useWrite();

  const next = steps.find(({ done }) => !done);
  if (!next) return null;
  return (
    <section className="surface first-steps" aria-label="使用向导">
      <header className="card-heading">
        <h2>使用向导</h2>
        <p>
          已完成 {steps.filter(({ done }) => done).length} / {steps.length}，用不到的步骤可以跳过
        </p>
        <Button type="link" size="small" onClick={() => write(hideFirstSteps, {})}>
          不再显示
        </Button>
      </header>
      <ol>
        {steps.map((step, index) => (
          <li key={step.address} className={step.done ? 'done' : undefined}>
            <PageLink to={step.address} aria-current={step === next ? 'step' : undefined}>
              <i aria-hidden>{step.done ? '✓' : index + 1}</i>
              <strong>{step.title}</strong>
              <span>{step.done ? '已完成' : step.hint}</span>
            </PageLink>
          </li>
        ))}
      </ol>
    </section>
  );
}
