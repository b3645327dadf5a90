import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';

const DEFAULT_ROLE = 'ROLE_SYSTEM_DEFAULT';

export interface User {
  id: string;
  login: string;
  name: string;
  avatarName: string | null;
  unitName: string;
  roleNames: string[];
}

interface UserState {
  token: string | null;
  user: User | null;
  roles: string[];
  permissions: string[];
  /** True until the menu has arrived. */
  loadMenus: boolean;
  /** The names of the user's roles, joined. */
  loginUserRoleName: string;
  /** The user's login. */
  loginNumber: string;
  unreadNotifications: number;
  /** A role requires a second factor that the user has yet to set up. */
  mustEnrol: boolean;
}

const initialState: UserState = {
  token: null,
  user: null,
  roles: [],
  permissions: [],
  loadMenus: false,
  loginUserRoleName: '',
  loginNumber: '',
  unreadNotifications: 0,
  mustEnrol: false,
};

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
      state.loginUserRoleName = payload.user.roleNames.join('、');
      state.loginNumber = payload.user.login;
    },
    notificationsCounted(state, { payload: unread }: PayloadAction<number>) {
      state.unreadNotifications = unread;
    },
    enrolmentChecked(state, { payload: mustEnrol }: PayloadAction<boolean>) {
      state.mustEnrol = mustEnrol;
    },
    /** The user object stays, as screens are still drawn until the page has gone. */
    signedOut: (state) => ({ ...initialState, user: state.user }),
  },
});
