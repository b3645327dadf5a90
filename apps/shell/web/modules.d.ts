declare module '*.css';

declare module '*.svg' {
  const address: string;
  export default address;
}

/** Written by the build, from the installed libraries. */
declare module 'qmc:provided' {
  /** The version of each module that the shell provides to remotes. */
  export const versions: Record<string, string>;
  export const antdLoaders: Record<string, () => Promise<unknown>>;
}
