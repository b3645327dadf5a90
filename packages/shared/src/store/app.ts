import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';

export interface TopMenuEntry {
  cbId: string;
  cbName: string;
}

export interface AppState {
  size: 'small' | 'medium' | 'large';
  sidebar: { opened: boolean };
  topMenu: TopMenuEntry[];
  /** The `cbId` whose groups the sidebar shows. */
  topMenuDefault: string;
}

const initialState: AppState = { size: 'small', sidebar: { opened: true }, topMenu: [], topMenuDefault: '1' };

export const appSlice = createSlice({
  name: 'app',
  initialState,
  reducers: {
    sidebarToggled(state) {
      state.sidebar.opened = !state.sidebar.opened;
    },
    topMenuLoaded(state, { payload: entries }: PayloadAction<TopMenuEntry[]>) {
      state.topMenu = entries;
      if (!entries.some((entry) => entry.cbId === state.topMenuDefault)) {
        state.topMenuDefault = entries[0]?.cbId ?? initialState.topMenuDefault;
      }
    },
    topMenuChosen(state, { payload: cbId }: PayloadAction<string>) {
      state.topMenuDefault = cbId;
    },
  },
});
