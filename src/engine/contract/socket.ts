/** What travels on the socket, as JSON, in either direction. */
export interface SocketMessage<Data = unknown> {
  type: string;
  data?: Data;
}

export const PING_MS = 60_000;

/** The close code that says the login is over, so connecting again is of no use. */
export const LOGIN_ENDED = 4401;

/** Rows of `data.entity` within the receiver's reach have changed. */
export const LIST_CHANGED = 'LIST_CHANGED';

export interface ListChange {
  entity: string;
  /** The rows that changed, came or left the receiver's reach. Without it, any may have. */
  ids?: number[];
}

/** The receiver's long task `data.id` has begun, got further or ended. */
export const TASKS_CHANGED = 'TASKS_CHANGED';
