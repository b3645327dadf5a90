import { SearchOutlined } from '@ant-design/icons';
import { MAX_KEYWORD_LENGTH } from '@qmc/contract';
import { useConsoleState } from '@qmc/shared/store';
import { useFocusReturn } from '@qmc/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { sectionsOf, suggestions } from './search-sections';
import { useSearch } from './use-search';
import type { Answer } from './use-search';

function statusOf(answer: Answer | undefined, waiting: boolean, found: number): string {
  if (waiting) return '正在搜索…';
  if (answer?.problem) return `搜索失败：${answer.problem}`;
  if (answer?.result?.complete === false) return '部分模块没有响应，结果可能不全';
  return answer && found === 0
    ? `没有找到与“${answer.keyword}”有关的页面或记录`
    : '↑↓ 选择　Enter 打开　Esc 关闭';
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}

export function SearchPanel({ onChoose }: { onChoose: (address: string) => void }): ReactNode {
  const pages = useConsoleState((state) => state.permission.addRoutes);
  const [keyword, setKeyword] = useState('');
  const [place, setPlace] = useState(0);
  const [entered, setEntered] = useState(false);
  const answer = useSearch(keyword);
  useFocusReturn();
  const waiting = keyword !== (answer?.keyword ?? '');
  const sections = answer?.result ? sectionsOf(answer.result) : keyword ? [] : suggestions(pages);
  const choices = sections.flatMap((section) => section.choices);
  const chosen = choices[Math.min(place, choices.length - 1)];

  // Enter waits for the answer to what was typed, so a fast typist never opens an earlier result.
  const choose = useEffectEvent(() => chosen && onChoose(chosen.address));
  useEffect(() => {
    if (entered && !waiting) choose();
  }, [entered, waiting]);

  const search = (text: string): void => {
    setKeyword(text.trim());
    setPlace(0);
    setEntered(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step) setPlace((place + step + choices.length) % choices.length || 0);
    else setEntered(true);
  };
  const idOf = (choice: (typeof choices)[number]): string => `search-choice-${choices.indexOf(choice)}`;

  return (
    <div className="search-panel">
      <label>
        <SearchOutlined aria-hidden />
        <input
          role="combobox"
          aria-label="搜索页面和记录"
          aria-controls="search-choices"
          aria-expanded={choices.length > 0}
          aria-activedescendant={chosen && idOf(chosen)}
          placeholder="搜索页面和记录：中文、拼音或首字母"
          maxLength={MAX_KEYWORD_LENGTH}
          autoComplete="off"
          autoFocus
          onChange={({ target, nativeEvent }) => {
            if (!(nativeEvent as InputEvent).isComposing) search(target.value);
          }}
          onCompositionEnd={({ currentTarget }) => search(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      <div id="search-choices" role="listbox" aria-label="搜索结果" hidden={choices.length === 0}>
        {sections.map(({ label, choices: own }) => (
          <div key={label} role="group" aria-label={label}>
            <div aria-hidden>{label}</div>
            {own.map((choice) => (
              <div
                key={idOf(choice)}
                id={idOf(choice)}
                role="option"
                aria-selected={choice === chosen}
                ref={choice === chosen ? reveal : undefined}
                onMouseMove={() => setPlace(choices.indexOf(choice))}
                onClick={() => onChoose(choice.address)}
              >
                <span>{choice.title}</span>
                <small>{choice.detail}</small>
              </div>
            ))}
          </div>
        ))}
      </div>
      <p role="status">{statusOf(answer, waiting, choices.length)}</p>
    </div>
  );
}
