import { configureStore } from '@reduxjs/toolkit';
import type { ThunkDispatch } from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import { combineReducers } from 'redux';
import type { Store, UnknownAction } from 'redux';
import type { HttpClient } from '../http/client';
import { apiSlice } from './api';
import { appSlice } from './app';
import { calls } from './calls';
import { permissionSlice } from './permission';
import { settingsSlice } from './settings';
import { tagsViewSlice } from './tags-view';
import { userSlice } from './user';

export * from './api';
export * from './app';
export { refetchAll, refetchResources } from './calls';
export * from './permission';
export * from './settings';
export * from './tags-view';
export * from './user';

const reducer = combineReducers({
  user: userSlice.reducer,
  permission: permissionSlice.reducer,
  api: apiSlice.reducer,
  app: appSlice.reducer,
  settings: settingsSlice.reducer,
  tagsView: tagsViewSlice.reducer,
  calls: calls.reducer,
});

export type ConsoleState = ReturnType<typeof reducer>;
export type ConsoleDispatch = ThunkDispatch<ConsoleState, HttpClient, UnknownAction>;
export type ConsoleStore = Store<ConsoleState> & { dispatch: ConsoleDispatch };

/** The shell creates the only store. Remotes reach it through the host interface, so its shape can change. */
export function createConsoleStore(http: HttpClient): ConsoleStore {
  return configureStore({
    reducer,
    middleware: (defaults) => defaults({ thunk: { extraArgument: http } }).concat(calls.middleware),
  });
}

export const useConsoleState = useSelector.withTypes<ConsoleState>();
export const useConsoleDispatch = useDispatch.withTypes<ConsoleDispatch>();
