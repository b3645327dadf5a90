import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';

export interface SettingsState {
  theme: string;
  darkMode: boolean;
  /** Whether the settings panel is open. */
  showSettings: boolean;
  tagsView: boolean;
  fixedHeader: boolean;
  sidebarLogo: boolean;
  uniqueOpened: boolean;
  showFooter: boolean;
  title: string;
  /** The address of the uploaded logo; empty for the built-in one. */
  logo: string;
  footerTxt: string;
  /** The ICP filing number. */
  caseNumber: string;
  /** The public-security filing number. */
  caseNumbers: string;
  /** Whether the search is open. */
  toggleSearch: boolean;
}

const initialState: SettingsState = {
  theme: '#008cff',
  darkMode: false,
  showSettings: false,
  tagsView: true,
  fixedHeader: true,
  sidebarLogo: true,
  uniqueOpened: true,
  showFooter: true,
  title: '',
  logo: '',
  footerTxt: '',
  caseNumber: '',
  caseNumbers: '',
  toggleSearch: false,
};

export const settingsSlice = createSlice({
  name: 'settings',
  initialState,
  reducers: {
    /** Takes only keys that exist, with values of their type: some come from the browser's storage. */
    changed(state, { payload }: PayloadAction<Partial<SettingsState>>) {
      const defaults = new Map<string, unknown>(Object.entries(initialState));
      const known = Object.entries(payload).filter(
        ([key, value]) => defaults.has(key) && typeof value === typeof defaults.get(key),
      );
      Object.assign(state, Object.fromEntries(known));
    },
    searchToggled(state) {
      state.toggleSearch = !state.toggleSearch;
    },
  },
});
