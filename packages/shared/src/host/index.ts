// The host interface: all that a remote may ask of the shell. The shell provides this module at run time,
// and built remotes keep calling it, so it only ever grows.
export type { Draft } from '../drafts';
export { useCall, useDownload, useQuery, useUpload } from './calls';
export type { Caller, Downloader, Query, Upload } from './calls';
export { useAction, useFeedback } from './feedback';
export type { Feedback, Question, TabHandle } from './provider';
export { useSession } from './session';
export type { Session } from './session';
export { useDraft, useLeftDrafts, useTab, useUnsavedEdits } from './tab';
export type { DraftKeeper } from './tab';
