import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';

export const DEFAULT_ROLE = 'ROLE_SYSTEM_DEFAULT';

export interface User {
  id: string;
  login: string;
  name: string;
  avatarName: string | null;
  unitName: string;
  roleNames: string[];
}

export interface UserState {
  token: string | null;
  user: User | null;
  roles: string[];
  permissions: string[];
  /** True until the menu has arrived. */
  loadMenus: boolean;
}

const initialState: UserState = { token: null, user: null, roles: [], permissions: [], loadMenus: false };

export const userSlice = createSlice({
  name: 'user',
  initialState,
  reducers: {
    signedIn(state, { payload: token }: PayloadAction<string>) {
      state.token = token;
      state.loadMenus = true;
    },
    loaded(state, { payload }: PayloadAction<{ user: User; roles: string[]; permissions: string[] }>) {
      state.user = payload.user;
      state.roles = payload.roles.length > 0 ? payload.roles : [DEFAULT_ROLE];
      state.permissions = payload.permissions;
      state.loadMenus = false;
    },
  },
});
