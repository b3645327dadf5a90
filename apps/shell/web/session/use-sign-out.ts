import { allDrafts } from '@qmc/shared/drafts';
import { useAction, useFeedback } from '@qmc/shared/host';
import { signOut } from './sign-out';
import { store } from './store';

/** Asks first. */
export function useSignOut(): () => void {
  const { confirm } = useFeedback();
  return useAction(async () => {
    // Drafts count those of other windows too.
    const danger = store.getState().tagsView.unsavedViews.length + allDrafts().length > 0;
    const content = `确定注销并退出系统吗？${danger ? '未保存的内容将会丢失。' : ''}`;
    if (await confirm({ title: '提示', content, danger })) await signOut();
  });
}
