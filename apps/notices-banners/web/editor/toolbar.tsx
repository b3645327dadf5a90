import {
  AlignCenterOutlined,
  AlignLeftOutlined,
  AlignRightOutlined,
  BoldOutlined,
  ClearOutlined,
  ItalicOutlined,
  LineOutlined,
  LinkOutlined,
  MenuUnfoldOutlined,
  OrderedListOutlined,
  PictureOutlined,
  RedoOutlined,
  TableOutlined,
  UnderlineOutlined,
  UndoOutlined,
  UnorderedListOutlined,
} from '@ant-design/icons';
import type { ChainedCommands, Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { Button, Divider, Dropdown, Flex, Select, Upload } from 'antd';
import { Fragment, useState } from 'react';
import type { ReactNode } from 'react';
import { LinkDialog } from './link-dialog';
import { PICTURE_TYPES } from './picture-types';

type Command = (chain: ChainedCommands, isOn: boolean) => ChainedCommands;
type Tool = [label: string, icon: ReactNode, command: Command, isOn?: (editor: Editor) => boolean];

const has =
  (what: string | Record<string, unknown>) =>
  (editor: Editor): boolean =>
    typeof what === 'string' ? editor.isActive(what) : editor.isActive(what);

const GROUPS: Tool[][] = [
  [
    ['加粗', <BoldOutlined />, (chain) => chain.toggleBold(), has('bold')],
    ['斜体', <ItalicOutlined />, (chain) => chain.toggleItalic(), has('italic')],
    ['下划线', <UnderlineOutlined />, (chain) => chain.toggleUnderline(), has('underline')],
    ['上标', null, (chain) => chain.toggleSuperscript(), has('superscript')],
    ['下标', null, (chain) => chain.toggleSubscript(), has('subscript')],
    ['清除格式', <ClearOutlined />, (chain) => chain.unsetAllMarks().clearNodes().unsetTextAlign()],
  ],
  [
    ['左对齐', <AlignLeftOutlined />, (chain) => chain.unsetTextAlign()],
    [
      '居中',
      <AlignCenterOutlined />,
      (chain) => chain.toggleTextAlign('center'),
      has({ textAlign: 'center' }),
    ],
    [
      '右对齐',
      <AlignRightOutlined />,
      (chain) => chain.toggleTextAlign('right'),
      has({ textAlign: 'right' }),
    ],
    [
      '首行缩进',
      <MenuUnfoldOutlined />,
      (chain, isOn) => chain.updateAttributes('paragraph', { indent: !isOn }),
      has({ indent: true }),
    ],
    ['项目符号', <UnorderedListOutlined />, (chain) => chain.toggleBulletList(), has('bulletList')],
    ['编号', <OrderedListOutlined />, (chain) => chain.toggleOrderedList(), has('orderedList')],
  ],
  [
    ['撤销', <UndoOutlined />, (chain) => chain.undo()],
    ['重做', <RedoOutlined />, (chain) => chain.redo()],
  ],
  [['分隔线', <LineOutlined />, (chain) => chain.setHorizontalRule()]],
];

const TABLE_COMMANDS = {
  addRowBefore: '在上方插入行',
  addRowAfter: '在下方插入行',
  addColumnBefore: '在左侧插入列',
  addColumnAfter: '在右侧插入列',
  mergeCells: '合并单元格',
  splitCell: '拆分单元格',
  toggleHeaderRow: '设置或取消表头',
  deleteRow: '删除行',
  deleteColumn: '删除列',
  deleteTable: '删除表格',
} as const;

const WIDTHS = Object.entries({ 小: 160, 中: 360, 大: 600, 原始大小: null });

const LEVELS = [2, 3, 4] as const;
const STYLES = [
  { value: 0, label: '正文' },
  ...LEVELS.map((value) => ({ value, label: `${'一二三'.charAt(value - 2)}级标题` })),
];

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
      <Upload
        multiple
        accept={PICTURE_TYPES}
        fileList={[]}
        beforeUpload={(file) => {
          onPicture(file);
          return false;
        }}
      >
        <Button {...named('插入图片', <PictureOutlined />)} />
      </Upload>
      {onImage && (
        <Dropdown
          autoFocus
          trigger={['click']}
          menu={{
            items: WIDTHS.map(([label, width]) => ({
              key: label,
              label,
              onClick: () => chain().updateAttributes('image', { width }).run(),
            })),
          }}
        >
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
