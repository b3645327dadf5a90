// The host interface: all that a remote may ask of the shell. The shell provides this module at run time,
// and built remotes keep calling it, so it only ever grows.
export type { Draft } from '../drafts';
export { useCall, useQuery } from './calls';
export type { Caller, Query } from './calls';
export { useDownload } from './download';
export type { Downloader } from './download';
export { useAction, useFeedback } from './feedback';
export type { Feedback, Question, TabHandle } from './provider';
export { useSession } from './session';
export type { Session } from './session';
export { useDraft, useLeftDrafts, useTab, useUnsavedEdits } from './tab';
export type { DraftKeeper } from './tab';
export { useUpload } from './upload';
export type { Upload } from './upload';
