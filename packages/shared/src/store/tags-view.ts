import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';
import type { RouteMeta } from './permission';

export interface Tab {
  /** The path, and for a screen that shows one record also `?id=`, so that each record gets a tab. */
  key: string;
  path: string;
  /** The path with its query: each tab keeps its own address. */
  fullPath: string;
  /** The screen that it shows. */
  name: string;
  query: Record<string, string>;
  meta: RouteMeta;
  /** Given by the screen, in place of the route's. */
  title?: string;
  /** Counts refreshes, each of which mounts the screen anew. */
  refreshes?: number;
}

interface TagsViewState {
  visitedViews: Tab[];
  /** The keys of the tabs that stay mounted while another is in front. */
  cachedViews: string[];
  /** The key of each tab with unsaved edits or a running upload, once for each of them. */
  unsavedViews: string[];
}

const initialState: TagsViewState = { visitedViews: [], cachedViews: [], unsavedViews: [] };

function find({ visitedViews }: TagsViewState, key: string): Tab | undefined {
  return visitedViews.find((view) => view.key === key);
}

export const tagsViewSlice = createSlice({
  name: 'tagsView',
  initialState,
  reducers: {
    /** Adds a tab, or updates the one with that key. */
    visited(state, { payload: tab }: PayloadAction<Tab>) {
      const open = find(state, tab.key);
      if (open) Object.assign(open, tab);
      else state.visitedViews.push(tab);
      state.cachedViews = state.cachedViews.filter((key) => key !== tab.key);
      if (!tab.meta.noCache) state.cachedViews.push(tab.key);
    },
    /** Adds tabs at the front, each after the one listed before it, without mounting them. */
    listed(state, { payload: tabs }: PayloadAction<Tab[]>) {
      for (const [index, tab] of tabs.entries()) {
        const previous = state.visitedViews.findIndex(({ key }) => key === tabs[index - 1]?.key);
        if (!find(state, tab.key)) state.visitedViews.splice(previous + 1, 0, tab);
      }
    },
    replaced(state, { payload: tabs }: PayloadAction<Tab[]>) {
      state.visitedViews = tabs;
      state.cachedViews = state.cachedViews.filter((key) => find(state, key));
    },
    retitled(state, { payload }: PayloadAction<{ key: string; title: string }>) {
      const tab = find(state, payload.key);
      if (tab) tab.title = payload.title;
    },
    refreshed(state, { payload: key }: PayloadAction<string>) {
      const tab = find(state, key);
      if (tab) tab.refreshes = (tab.refreshes ?? 0) + 1;
    },
    /** Affix tabs stay. */
    closed(state, { payload: keys }: PayloadAction<string[]>) {
      state.visitedViews = state.visitedViews.filter(
        (view) => view.meta.affix === true || !keys.includes(view.key),
      );
      state.cachedViews = state.cachedViews.filter((key) => find(state, key));
    },
    editsBegan(state, { payload: key }: PayloadAction<string>) {
      state.unsavedViews.push(key);
    },
    editsEnded(state, { payload: key }: PayloadAction<string>) {
      const index = state.unsavedViews.indexOf(key);
      if (index !== -1) state.unsavedViews.splice(index, 1);
    },
  },
});
