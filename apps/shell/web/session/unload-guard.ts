import { store } from './store';

function askIfUnsaved(event: BeforeUnloadEvent): void {
  if (store.getState().tagsView.unsavedViews.length > 0) event.preventDefault();
}

/** Makes the browser ask before a page with unsaved edits is closed or reloaded. */
export function guardUnload(): void {
  addEventListener('beforeunload', askIfUnsaved);
}

/** For when the user has already been asked. */
export function allowUnload(): void {
  removeEventListener('beforeunload', askIfUnsaved);
}
