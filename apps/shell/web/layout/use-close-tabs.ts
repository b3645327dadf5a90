import { useAction, useFeedback } from '@qmc/shared/host';
import { tagsViewSlice } from '@qmc/shared/store';
import type { Tab } from '@qmc/shared/store';
import { useNavigate } from 'react-router-dom';
import { store } from '../session/store';

/** Closes tabs, asking first if any has unsaved edits. Affix tabs stay. */
export function useCloseTabs(current: Tab | undefined): (tabs: readonly Tab[]) => void {
  const navigate = useNavigate();
  const { confirm } = useFeedback();
  return useAction(async (tabs: readonly Tab[]) => {
    const closing = tabs.filter((tab) => !tab.meta.affix);
    const unsaved = closing.filter((tab) => store.getState().tagsView.unsavedViews.includes(tab.path));
    const title = `${unsaved.map((tab) => `“${tab.meta.title}”`).join('')}有未保存的内容，仍要关闭吗？`;
    if (unsaved.length > 0 && !(await confirm({ title, okText: '放弃并关闭', danger: true }))) return;

    store.dispatch(tagsViewSlice.actions.closed(closing.map((tab) => tab.path)));
    if (closing.some((tab) => tab.path === current?.path)) {
      await navigate(store.getState().tagsView.visitedViews.at(-1)?.fullPath ?? '/');
    }
  });
}
