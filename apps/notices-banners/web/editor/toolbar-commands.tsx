import {
  AlignCenterOutlined,
  AlignLeftOutlined,
  AlignRightOutlined,
  BoldOutlined,
  ClearOutlined,
  ItalicOutlined,
  LineOutlined,
  MenuUnfoldOutlined,
  OrderedListOutlined,
  RedoOutlined,
  UnderlineOutlined,
  UndoOutlined,
  UnorderedListOutlined,
} from '@ant-design/icons';
import type { ChainedCommands, Editor } from '@tiptap/core';
import type { ReactNode } from 'react';

type Command = (chain: ChainedCommands, isOn: boolean) => ChainedCommands;
type Tool = [label: string, icon: ReactNode, command: Command, isOn?: (editor: Editor) => boolean];

const has =
  (what: string | Record<string, unknown>) =>
  (editor: Editor): boolean =>
    typeof what === 'string' ? editor.isActive(what) : editor.isActive(what);

export const GROUPS: Tool[][] = [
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

export const TABLE_COMMANDS = {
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

export const WIDTHS = Object.entries({ 小: 160, 中: 360, 大: 600, 原始大小: null });

export const LEVELS = [2, 3, 4] as const;
export const STYLES = [
  { value: 0, label: '正文' },
  ...LEVELS.map((value) => ({ value, label: `${'一二三'.charAt(value - 2)}级标题` })),
];
