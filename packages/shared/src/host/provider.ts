import { createContext } from 'react';

/** The tab that a screen is shown in. */
export interface TabHandle {
  path: string;
  /** The tab's own query string, with its `?`, even while another tab is in front. */
  search: string;
  active: boolean;
  /** Changes this tab's query string, without bringing the tab to the front. */
  setSearch: (search: string) => void;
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

// Filled by the shell only.
export const TabContext = createContext<TabHandle | null>(null);
export const FeedbackContext = createContext<Feedback | null>(null);
