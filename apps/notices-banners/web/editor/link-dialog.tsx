import { readLink } from '@qmc/contract';
import { FormDialog, ruleOf } from '@qmc/ui';
import type { Editor } from '@tiptap/core';
import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';

const read = (typed: unknown): ReturnType<typeof readLink> =>
  readLink('链接地址', typeof typed === 'string' ? typed.trim() : '', true);

export function LinkDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const { href: before } = editor.getAttributes('link') as { href?: string };
  const whole = (): ReturnType<Editor['chain']> => editor.chain().focus().extendMarkRange('link');
  const unlink = (): void => {
    whole().unsetLink().run();
    onClose();
  };
  return (
    <FormDialog<{ address?: string }>
      title={before ? '修改链接' : '插入链接'}
      okText="确定"
      initialValues={{ address: before }}
      aside={before && <Button onClick={unlink}>取消链接</Button>}
      onClose={onClose}
      onSubmit={({ address }) => {
        const href = String(read(address).value);
        const linked = { type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] };
        (before || !editor.state.selection.empty
          ? whole().setLink({ href })
          : whole().insertContent(linked)
        ).run();
        onClose();
      }}
    >
      <Form.Item
        name="address"
        label="链接地址"
        required
        validateTrigger={[]}
        rules={ruleOf((typed) => read(typed).problem)}
      >
        <Input autoFocus placeholder="https://www.example.com/" />
      </Form.Item>
    </FormDialog>
  );
}
