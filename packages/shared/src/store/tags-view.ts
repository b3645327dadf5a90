import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';
import type { RouteMeta } from './permission';

export interface Tab {
  path: string;
  /** The path with its query: each tab keeps its own address. */
  fullPath: string;
  /** The screen that it shows. */
  name: string;
  meta: RouteMeta;
}

export interface TagsViewState {
  visitedViews: Tab[];
  /** The paths of the tabs that stay mounted while another is in front. */
  cachedViews: string[];
  /** The path of each tab with unsaved edits, once for each form in it. */
  unsavedViews: string[];
}

const initialState: TagsViewState = { visitedViews: [], cachedViews: [], unsavedViews: [] };

export const tagsViewSlice = createSlice({
  name: 'tagsView',
  initialState,
  reducers: {
    /** Adds a tab, or updates the one with that path. */
    visited(state, { payload: tab }: PayloadAction<Tab>) {
      const index = state.visitedViews.findIndex((view) => view.path === tab.path);
      if (index === -1) state.visitedViews.push(tab);
      else state.visitedViews[index] = tab;
      state.cachedViews = state.cachedViews.filter((path) => path !== tab.path);
      if (!tab.meta.noCache) state.cachedViews.push(tab.path);
    },
    /** Opens the tabs that are always there, in front of the others. */
    affixed(state, { payload: tabs }: PayloadAction<Tab[]>) {
      state.visitedViews.unshift(
        ...tabs.filter(({ path }) => !state.visitedViews.some((view) => view.path === path)),
      );
    },
    /** Affix tabs stay. */
    closed(state, { payload: paths }: PayloadAction<string[]>) {
      state.visitedViews = state.visitedViews.filter(
        (view) => view.meta.affix === true || !paths.includes(view.path),
      );
      state.cachedViews = state.cachedViews.filter((path) =>
        state.visitedViews.some((view) => view.path === path),
      );
    },
    editsBegan(state, { payload: path }: PayloadAction<string>) {
      state.unsavedViews.push(path);
    },
    editsEnded(state, { payload: path }: PayloadAction<string>) {
      const index = state.unsavedViews.indexOf(path);
      if (index !== -1) state.unsavedViews.splice(index, 1);
    },
  },
});
