import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import type { InputOf, Operation, OutputOf } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { Select } from 'antd';
import type { SelectProps } from 'antd';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { leaveOnTab } from './leave-on-tab';

const PAUSE_MS = 150;

type Props<Value, O extends Operation, Item extends object> = Omit<SelectProps<Value, Item>, 'options'> & {
  operation: O;
  /** Sent beside the keyword. */
  input?: Omit<InputOf<O>, 'keyword'>;
  /** For an answer that is no list of options itself. */
  optionsIn?: (answer: OutputOf<O>) => Item[];
  /** What to say if there are no options at all. */
  empty?: string;
};

/** A picker whose options the server searches, so any number of them will do. */
export function SearchSelect<Value, O extends Operation, Item extends object>({
  operation,
  input,
  optionsIn = (answer) => answer as Item[],
  empty,
  style,
  onSelect,
  ...select
}: Props<Value, O, Item>): ReactNode {
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const [composing, setComposing] = useState(false);
  const [keyword, setKeyword] = useState('');
  useEffect(() => {
    if (composing) return undefined;
    const timer = setTimeout(() => setKeyword(typed), typed ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [typed, composing]);
  const asked = { ...input, keyword } as InputOf<O>;
  const { data, current, error } = useQuery(operation, asked, { skip: !open, quiet: true });
  // Enter must never pick from the answer to an earlier keyword.
  const answered = current && keyword === typed && data !== undefined;
  const nothing = (!keyword && empty) || '没有匹配的选项';
  return (
    <div
      style={style}
      // After typing, Tab takes the one match that was being looked for.
      onKeyDownCapture={select.mode === 'multiple' || typed === '' ? leaveOnTab : undefined}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
    >
      <Select<Value, Item>
        allowClear
        style={{ width: '100%' }}
        popupMatchSelectWidth={false}
        styles={{ popup: { root: { maxWidth: 'min(560px, 90vw)' } } }}
        showSearch={{ filterOption: false, onSearch: (text) => setTyped(text.slice(0, MAX_KEYWORD_LENGTH)) }}
        options={answered ? optionsIn(data) : []}
        notFoundContent={error ? `选项加载失败：${error.msg}` : answered ? nothing : '加载中…'}
        onOpenChange={(opened) => {
          setOpen(opened);
          if (!opened) setTyped('');
        }}
        onSelect={(value, option) => {
          setTyped('');
          onSelect?.(value, option);
        }}
        {...select}
      />
    </div>
  );
}
