import { createSlice } from '@reduxjs/toolkit';
import type { PayloadAction } from '@reduxjs/toolkit';

const SERVICES = [
  'base',
  'deployUpload',
  'databaseUpload',
  'imagesUpload',
  'fileUpload',
  'updateAvatar',
  'cloudUpload',
  'socket',
  'sql',
  'swagger',
] as const;

/** The specification's table of addresses. A service that this server does not offer has none. */
export type ApiState = Record<`${(typeof SERVICES)[number]}Api`, string | null>;

const initialState = Object.fromEntries(SERVICES.map((service) => [`${service}Api`, null])) as ApiState;

export const apiSlice = createSlice({
  name: 'api',
  initialState,
  reducers: {
    offered: (state, { payload }: PayloadAction<Partial<ApiState>>) => ({ ...state, ...payload }),
  },
});
