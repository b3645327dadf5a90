import { parseDate, today } from '@qmc/contract';
import { useTab } from '@qmc/shared/host';
import { DateInput, Muted } from '@qmc/ui';
import { Button, Checkbox, Flex, Space, theme } from 'antd';
import { useEffect, useId, useState } from 'react';
import type { ReactNode } from 'react';
import { periodOn } from '../../../contract';
import type { ShowingDates } from '../../../contract';

const HEIGHT = 180;
const TURN_MS = 4000;
const LAYER = { position: 'absolute', inset: 0, width: '100%', height: '100%' } as const;

interface Slide extends ShowingDates {
  id: string;
  title: string;
  status: string;
  address: string;
}

/** Turns through what a site would show on a day, in the order of the list below it. */
export function CarouselPreview({ slides, aspect }: { slides: Slide[]; aspect: number }): ReactNode {
  const { token } = theme.useToken();
  const { active } = useTab();
  const dayId = useId();
  const [typedDay, setTypedDay] = useState(today);
  const [withDrafts, setWithDrafts] = useState(false);
  const [playing, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [turns, setTurns] = useState(0);

  const day = parseDate(typedDay);
  const shown = slides.filter(
    (slide) =>
      day &&
      periodOn(day, slide) === 'within' &&
      (slide.status === 'published' || (withDrafts && slide.status === 'draft')),
  );
  const at = shown.length > 0 ? turns % shown.length : 0;
  const single = shown.length < 2;
  const turning = playing && active && !single;
  useEffect(() => {
    if (!turning) return undefined;
    const timer = setTimeout(() => setTurns(at + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [turning, at]);

  return (
    <Flex component="section" aria-label="轮播预览" gap={16} wrap style={{ marginBottom: 12 }}>
      <div
        style={{
          position: 'relative',
          display: 'grid',
          placeItems: 'center',
          flex: `0 1 ${HEIGHT * aspect}px`,
          aspectRatio: aspect,
          overflow: 'hidden',
          borderRadius: token.borderRadius,
          background: token.colorFillTertiary,
        }}
      >
        {shown.map(({ id, title, address }, index) => (
          <img
            key={id}
            src={address}
            alt={title}
            aria-hidden={index !== at}
            style={{
              ...LAYER,
              objectFit: 'contain',
              opacity: index === at ? 1 : 0,
              transition: 'opacity 0.5s',
            }}
          />
        ))}
        {shown.length === 0 && (day ? '这一天没有要展示的轮播图' : '请输入预览日期，如 2024-01-05')}
      </div>
      <Flex vertical gap={12} align="start" style={{ flex: '1 1 240px', minWidth: 0 }}>
        <div aria-live={turning ? 'off' : 'polite'} style={{ overflowWrap: 'anywhere' }}>
          <strong>轮播预览</strong> {shown[at] && `${at + 1} / ${shown.length} ${shown[at].title}`}
        </div>
        <Space.Compact>
          <Button disabled={single} onClick={() => setTurns(at + shown.length - 1)}>
            上一张
          </Button>
          <Button disabled={single} onClick={() => setPlaying(!playing)}>
            {playing ? '暂停' : '播放'}
          </Button>
          <Button disabled={single} onClick={() => setTurns(at + 1)}>
            下一张
          </Button>
        </Space.Compact>
        <Flex gap={8} align="center" style={{ width: 230 }}>
          <label htmlFor={dayId} style={{ flex: 'none' }}>
            预览日期
          </label>
          <DateInput id={dayId} value={typedDay} onChange={setTypedDay} />
        </Flex>
        <Checkbox checked={withDrafts} onChange={({ target }) => setWithDrafts(target.checked)}>
          连同草稿一起预览
        </Checkbox>
        <Muted>拖动每行左边的手柄，或在手柄上按 ↑ ↓ 键调整顺序</Muted>
      </Flex>
    </Flex>
  );
}
