import { useTab } from '@qmc/shared/host';
import { Panel, useParameter } from '@qmc/ui';
import { Tabs } from 'antd';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';

export interface ScreenPart {
  key: string;
  label: string;
  content: ReactNode;
  /** Stays mounted behind the others, with what was typed into it. */
  kept?: boolean;
}

/** The parts of one screen, of which the address names one. A false entry is left out. */
export function Sections({
  sections,
  notice,
}: {
  sections: (ScreenPart | false)[];
  notice: ReactNode;
}): ReactNode {
  const { setSearch } = useTab();
  const [named, name] = useParameter('section');
  const [last, setLast] = useState(named);
  if (named !== undefined && named !== last) setLast(named);
  // A list writes its whole address anew, and so drops the section.
  const restore = useEffectEvent(() => name(last));
  useEffect(() => {
    if (named === undefined && last !== undefined) restore();
  }, [named, last]);

  const offered = sections.filter((section) => section !== false);
  const active = offered.find(({ key }) => key === (named ?? last)) ?? offered[0];
  return (
    <Panel style={{ padding: 0 }}>
      <div style={{ padding: '8px 16px 0' }}>{notice}</div>
      <Tabs
        activeKey={active?.key}
        onChange={(key) => setSearch(`?section=${key}`)}
        tabBarStyle={{ margin: '0 16px' }}
        items={offered.map(({ key, label, content, kept }) => ({
          key,
          label,
          children: content,
          destroyOnHidden: !kept,
        }))}
      />
    </Panel>
  );
}
