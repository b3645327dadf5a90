import { onDemand, Panel, ruleOf } from '@qmc/ui';
import { Form, Input } from 'antd';
import type { ComponentProps, ReactNode } from 'react';
import { readContent } from './read-content';

const BodyEditor = onDemand(() => import('./body-editor'), 'BodyEditor');

interface Props extends ComponentProps<typeof BodyEditor> {
  isNew: boolean;
}

/** The title, as a field of the surrounding form, above the body. */
export function Manuscript({ isNew, ...body }: Props): ReactNode {
  return (
    <Panel
      style={{
        flex: '3 1 480px',
        display: 'flex',
        flexDirection: 'column',
        height: 'var(--pane-limit, 100%)',
        padding: 0,
      }}
    >
      <Form.Item
        name="title"
        rules={ruleOf((raw) => readContent('title', raw).problem)}
        style={{ margin: '6px 12px' }}
      >
        <Input
          aria-label="标题"
          placeholder="请输入标题"
          variant="borderless"
          autoComplete="off"
          autoFocus={isNew}
          onPressEnter={(event) => {
            if (event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.currentTarget.closest('section')?.querySelector<HTMLElement>('.notice-body')?.focus();
          }}
          style={{ fontSize: 20, fontWeight: 600, textAlign: 'center' }}
        />
      </Form.Item>
      <BodyEditor {...body} />
    </Panel>
  );
}
