import { SearchOutlined } from '@ant-design/icons';
import { isExternalLink } from '@qmc/contract';
import { settingsSlice, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import { Modal } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useOpenPage } from '../navigation/use-open-page';
import { SearchPanel } from './search-panel';
import './search.css';

const { changed, searchToggled } = settingsSlice.actions;

/** Not loaded on demand: the keys typed straight after Ctrl+K would be lost. */
export function Search(): ReactNode {
  const dispatch = useConsoleDispatch();
  const shown = useConsoleState((state) => state.settings.toggleSearch);
  const open = useOpenPage();
  const close = (): void => void dispatch(changed({ toggleSearch: false }));

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      // By the key's place, since an input method reports every key as "Process".
      if (event.code !== 'KeyK' || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey)
        return;
      event.preventDefault();
      if (!event.repeat) dispatch(searchToggled());
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [dispatch]);

  const onChoose = (address: string): void => {
    close();
    if (isExternalLink(address)) window.open(address, '_blank', 'noopener,noreferrer');
    else open(address);
  };
  return (
    <>
      <button
        type="button"
        className="navbar-button search-button"
        aria-label="搜索 Ctrl K"
        aria-keyshortcuts="Control+K"
        onClick={() => dispatch(searchToggled())}
      >
        <SearchOutlined aria-hidden />
        <kbd>Ctrl K</kbd>
      </button>
      {shown && (
        <Modal
          open
          title="搜索"
          width={600}
          footer={null}
          closable={false}
          transitionName=""
          maskTransitionName=""
          className="search-dialog"
          onCancel={close}
        >
          <SearchPanel onChoose={onChoose} />
        </Modal>
      )}
    </>
  );
}
