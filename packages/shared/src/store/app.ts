import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';

export const SIZES = ['small', 'medium', 'large'] as const;

export interface TopMenuEntry {
  cbId: string;
  cbName: string;
}

export interface AppState {
  size: (typeof SIZES)[number];
  sidebar: { opened: boolean; withoutAnimation: boolean };
  topMenu: TopMenuEntry[];
  /** The `cbId` whose groups the sidebar shows. */
  topMenuDefault: string;
  device: 'desktop' | 'mobile';
  /** The server does not answer, and calls wait for it. */
  isReconnecting: boolean;
}

const initialState: AppState = {
  size: 'small',
  sidebar: { opened: true, withoutAnimation: false },
  topMenu: [],
  topMenuDefault: '1',
  device: 'desktop',
  isReconnecting: false,
};

export const appSlice = createSlice({
  name: 'app',
  initialState,
  reducers: {
    sidebarToggled(state) {
      state.sidebar = { opened: !state.sidebar.opened, withoutAnimation: false };
    },
    /** A mobile device starts with the sidebar closed, and a desktop as its user last left it. */
    deviceChanged(
      state,
      { payload }: PayloadAction<{ device: AppState['device']; sidebarOnDesktop: boolean }>,
    ) {
      state.device = payload.device;
      state.sidebar = {
        opened: payload.device === 'desktop' && payload.sidebarOnDesktop,
        withoutAnimation: true,
      };
    },
    navigated(state) {
      if (state.device === 'mobile' && state.sidebar.opened)
        state.sidebar = { opened: false, withoutAnimation: false };
    },
    reconnecting(state, { payload }: PayloadAction<boolean>) {
      state.isReconnecting = payload;
    },
    sizeChosen(state, { payload: size }: PayloadAction<AppState['size']>) {
      state.size = size;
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
