import { Component } from 'react';
import type { ReactNode } from 'react';
import { asScreenFailure } from './screen-failure';
import type { ScreenFailure } from './screen-failure';

interface Props {
  fallback: (failure: ScreenFailure) => ReactNode;
  children: ReactNode;
}

interface State {
  failure?: ScreenFailure;
}

/** Keeps a screen that throws from taking the console down with it. */
export class CrashBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: asScreenFailure(error) };
  }

  override render(): ReactNode {
    return this.state.failure ? this.props.fallback(this.state.failure) : this.props.children;
  }
}
