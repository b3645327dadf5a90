import { createContext, use } from 'react';
import type { Context } from 'react';

/** The tab that a screen is shown in. */
export interface TabHandle {
  /** Tells this tab from every other, and is an address that returns to it. */
  key: string;
  path: string;
  /** The tab's own query string, with its `?`, even while another tab is in front. */
  search: string;
  active: boolean;
  /** Changes this tab's query string, without bringing the tab to the front. */
  setSearch: (search: string) => void;
  /** Names the tab after what it shows, such as one record. */
  setTitle: (title: string) => void;
  /** Opens an address of the console in its own tab. */
  open: (address: string) => void;
}

export interface Question {
  title: string;
  content?: string;
  okText?: string;
  cancelText?: string;
  danger?: boolean;
}

export interface Feedback {
  /** A passing line of good news, with an optional follow-up such as undo. */
  success: (text: string, action?: { label: string; run: () => void }) => void;
  failure: (text: string) => void;
  confirm: (question: Question) => Promise<boolean>;
}

/** On the window, for an error that has been shown to the user and that the shell should log. */
export const FAULT_EVENT = 'qmc:fault';

// Filled by the shell only.
export const TabContext = createContext<TabHandle | null>(null);
export const FeedbackContext = createContext<Feedback | null>(null);

export function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (!value) throw new Error('The host interface works only inside a screen that the shell has loaded');
  return value;
}
