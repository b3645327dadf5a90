// Spelled as the customer's existing clients spell them.
export const TOKEN_COOKIE = 'TOEKN';
export const USER_ID_COOKIE = 'USER_ID';
export const TOKEN_HEADER = 'Authentication-Token';

/** Marks a call that says nothing about whether its user is there, so it does not extend the session. */
export const PASSIVE_HEADER = 'Qmc-Passive';
/** A random text for one call. Sent again with it, the call gets its first answer and does nothing twice. */
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/** Set by the server when the token cookie, not this origin's copy, is the one to use. */
export const HANDOVER_COOKIE = 'qmc_handover';

export const SOCKET_PATH = '/api/events/socket';
export const EVENTS_PATH = '/api/events';
/** A WebSocket cannot send headers, so it offers this subprotocol, and its token as a second one. */
export const SOCKET_PROTOCOL = 'qmc';

export const OPENAPI_PATH = '/api/openapi.json';
