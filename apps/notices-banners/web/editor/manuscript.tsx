import { OnDemand, Panel, ruleOf } from '@qmc/ui';
import { Button, Form, Input } from 'antd';
import { useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import type * as Editor from './body-editor';
import { readContent } from './read-content';

const loadEditor = (): Promise<typeof Editor> => import(/* webpackChunkName: 'rich-text' */ './body-editor');

interface Props extends ComponentProps<typeof Editor.BodyEditor> {
  isNew: boolean;
}

/** The title, as a field of the surrounding form, above the body. */
export function Manuscript({ isNew, ...body }: Props): ReactNode {
  const [hasEditor, setHasEditor] = useState(true);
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
      {hasEditor ? (
        <OnDemand what="正文编辑器" load={loadEditor} onFailed={() => setHasEditor(false)}>
          {({ BodyEditor }) => <BodyEditor {...body} />}
        </OnDemand>
      ) : (
        <Button style={{ margin: 'auto' }} onClick={() => setHasEditor(true)}>
          重新加载正文编辑器
        </Button>
      )}
    </Panel>
  );
}
