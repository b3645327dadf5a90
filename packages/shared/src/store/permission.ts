import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';

export interface RouteMeta {
  title: string;
  icon?: string;
  /** The top menu that the route belongs to. */
  cbId?: string;
  /** The sidebar entry to highlight instead of the route's own. */
  activeMenu?: string;
  affix?: boolean;
  noCache?: boolean;
}

export interface MenuRoute {
  /** Absolute, or an external link. */
  path: string;
  /** `<remote>/<Screen>` or `shell/<Screen>`; absent on a group or an external link. */
  screen?: string;
  /** The address that this one only leads to. */
  movedTo?: string;
  /** The other path of the same screen, whose tab this one uses. */
  sharesTab?: string;
  hidden?: boolean;
  alwaysShow?: boolean;
  meta: RouteMeta;
  children?: MenuRoute[];
}

export interface PermissionState {
  /** Every page that this user can open: the shell's own, then `addRoutes`. */
  routes: MenuRoute[];
  /** The pages of the server's menu, flattened. */
  addRoutes: MenuRoute[];
  /** The same menu as a tree. */
  sidebarRoutes: MenuRoute[];
  forbiddenPaths: string[];
}

const initialState: PermissionState = { routes: [], addRoutes: [], sidebarRoutes: [], forbiddenPaths: [] };

export const permissionSlice = createSlice({
  name: 'permission',
  initialState,
  reducers: {
    routesBuilt: (_state, { payload }: PayloadAction<PermissionState>) => payload,
  },
});
