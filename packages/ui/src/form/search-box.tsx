import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import { Input } from 'antd';
import { useEffect, useEffectEvent, useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';

const PAUSE_MS = 300;

interface Props {
  keyword: string;
  hint: string;
  onSearch: (keyword: string) => void;
  style?: CSSProperties;
}

/** Searches after a pause in typing or on Enter, but never in the middle of a pinyin composition. */
export function SearchBox({ keyword, hint, onSearch, style = { flex: '0 1 300px' } }: Props): ReactNode {
  const [text, setText] = useState(keyword);
  const [composing, setComposing] = useState(false);
  const [sent, setSent] = useState(keyword);
  const [shown, setShown] = useState(keyword);
  if (keyword !== shown) {
    setShown(keyword);
    setSent(keyword);
    // Our own search coming back must not undo what was typed since.
    if (keyword !== sent) setText(keyword);
  }

  const search = (): void => {
    setSent(text.trim());
    onSearch(text.trim());
  };
  const searchAfterPause = useEffectEvent(search);
  useEffect(() => {
    if (composing || text.trim() === sent.trim()) return undefined;
    const timer = setTimeout(() => searchAfterPause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, composing, sent]);

  return (
    <Input
      role="searchbox"
      aria-label="搜索"
      placeholder={`搜索${hint}`}
      allowClear
      maxLength={MAX_KEYWORD_LENGTH}
      style={style}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
      // The tab may be about to go, and the pause with it.
      onBlur={() => {
        if (text.trim() !== sent.trim()) search();
      }}
      onPressEnter={() => {
        if (!composing) search();
      }}
    />
  );
}
