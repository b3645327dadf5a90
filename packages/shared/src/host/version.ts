/** Raise the minor number when the host interface gains something. It never loses anything. */
export const HOST_VERSION = '1.7.0';
