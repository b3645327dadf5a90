import { LinkOutlined, PictureOutlined, TableOutlined } from '@ant-design/icons';
import { FileChooser, PICTURE_TYPES } from '@qmc/ui';
import type { ChainedCommands, Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { Button, Divider, Dropdown, Flex, Select } from 'antd';
import { Fragment, useState } from 'react';
import type { ReactNode } from 'react';
import { LinkDialog } from './link-dialog';
import { GROUPS, LEVELS, STYLES, TABLE_COMMANDS, WIDTHS } from './toolbar-commands';

export function Toolbar({
  editor,
  onPicture,
}: {
  editor: Editor;
  onPicture: (file: File) => void;
}): ReactNode {
  const [isLinking, setLinking] = useState(false);
  const { on, level, inTable, onImage, possible } = useEditorState({
    editor,
    selector: () => ({
      on: GROUPS.flat().flatMap(([label, , , isOn]) => (isOn?.(editor) ? label : [])),
      level: LEVELS.find((each) => editor.isActive('heading', { level: each })) ?? 0,
      onImage: editor.isActive('image'),
      inTable: editor.isActive('table'),
      possible: Object.keys(TABLE_COMMANDS).filter((name) =>
        editor.can()[name as keyof typeof TABLE_COMMANDS](),
      ),
    }),
  });
  const chain = (): ChainedCommands => editor.chain().focus();
  const named = (label: string, icon: ReactNode): object => ({
    type: 'text',
    title: label,
    'aria-label': label,
    icon,
  });
  const widthItems = WIDTHS.map(([label, width]) => ({
    key: label,
    label,
    onClick: () => chain().updateAttributes('image', { width }).run(),
  }));
  const tableItems = Object.entries(TABLE_COMMANDS).map(([key, label]) => ({
    key,
    label,
    disabled: !possible.includes(key),
    onClick: () => chain()[key as keyof typeof TABLE_COMMANDS]().run(),
  }));

  return (
    <Flex gap={1} wrap align="center" role="group" aria-label="正文格式">
      <Select<number>
        aria-label="段落样式"
        variant="borderless"
        style={{ width: 104 }}
        options={STYLES}
        value={level}
        onChange={(value) => {
          const chosen = LEVELS.find((each) => each === value);
          (chosen ? chain().setHeading({ level: chosen }) : chain().setParagraph()).run();
        }}
      />
      {GROUPS.map((tools, index) => (
        <Fragment key={index}>
          <Divider vertical style={{ marginInline: 3 }} />
          {tools.map(([label, icon, command, isOn]) => (
            <Button
              key={label}
              {...named(label, icon)}
              {...(on.includes(label) && { color: 'primary', variant: 'filled' })}
              aria-pressed={isOn && on.includes(label)}
              // The text keeps the focus, and so its selection stays in view.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => command(chain(), on.includes(label)).run()}
            >
              {icon ? null : label}
            </Button>
          ))}
        </Fragment>
      ))}
      <Button {...named('链接', <LinkOutlined />)} onClick={() => setLinking(true)} />
      <FileChooser multiple accept={PICTURE_TYPES} onChosen={onPicture}>
        <Button {...named('插入图片', <PictureOutlined />)} />
      </FileChooser>
      {onImage && (
        <Dropdown autoFocus trigger={['click']} menu={{ items: widthItems }}>
          <Button color="primary" variant="filled">
            图片大小
          </Button>
        </Dropdown>
      )}
      {inTable ? (
        <Dropdown autoFocus trigger={['click']} menu={{ items: tableItems }}>
          <Button color="primary" variant="filled" icon={<TableOutlined aria-hidden />}>
            编辑表格
          </Button>
        </Dropdown>
      ) : (
        <Button
          {...named('插入表格', <TableOutlined />)}
          onClick={() => chain().insertTable({ rows: 3, cols: 3 }).run()}
        />
      )}
      {isLinking && <LinkDialog editor={editor} onClose={() => setLinking(false)} />}
    </Flex>
  );
}
