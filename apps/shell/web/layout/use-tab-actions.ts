import { dropDrafts } from '@qmc/shared/drafts';
import { useAction, useFeedback } from '@qmc/shared/host';
import { tagsViewSlice } from '@qmc/shared/store';
import type { Tab } from '@qmc/shared/store';
import { useNavigate } from 'react-router-dom';
import { REDIRECT_PATH } from '../routing/shell-routes';
import { titleOfTab } from '../routing/tabs';
import { store } from '../session/store';

interface TabActions {
  /** Affix tabs stay. So does `stayOn`, which comes to the front. */
  close: (tabs: readonly Tab[], stayOn?: Tab) => void;
  refresh: (tab: Tab) => void;
}

/** Each asks first if it would discard unsaved edits. */
export function useTabActions(current: Tab | undefined): TabActions {
  const navigate = useNavigate();
  const { confirm } = useFeedback();

  async function mayDiscard(tabs: readonly Tab[], verb: string): Promise<boolean> {
    const unsaved = tabs.filter(({ key }) => store.getState().tagsView.unsavedViews.includes(key));
    const title = `${unsaved.map((tab) => `“${titleOfTab(tab)}”`).join('')}有未保存的内容，仍要${verb}吗？`;
    if (unsaved.length > 0 && !(await confirm({ title, okText: `放弃并${verb}`, danger: true })))
      return false;
    // Only the forms that the question was about: an earlier draft of the same screen stays on offer.
    dropDrafts((draft) => draft.where === 'here' && unsaved.some(({ key }) => key === draft.tab));
    return true;
  }

  return {
    close: useAction(async (tabs: readonly Tab[], stayOn?: Tab) => {
      const closing = tabs.filter((tab) => !tab.meta.affix && tab !== stayOn);
      if (!(await mayDiscard(closing, '关闭'))) return;
      store.dispatch(tagsViewSlice.actions.closed(closing.map(({ key }) => key)));
      const left = store.getState().tagsView.visitedViews;
      const next = stayOn ?? left.find(({ key }) => key === current?.key) ?? left.at(-1);
      if (next?.key !== current?.key) await navigate(next?.fullPath ?? '/');
    }),
    refresh: useAction(async (tab: Tab) => {
      if (await mayDiscard([tab], '刷新'))
        await navigate(REDIRECT_PATH + tab.fullPath, { replace: tab.key === current?.key });
    }),
  };
}
