export interface Message {
  to: string;
  text: string;
  subject?: string;
  html?: string;
  /** The account that it is erased with: its reader's, or else its sender's. */
  userId?: number;
}

/** Hands one message over. A rejection means "try again later", unless it is `Undeliverable`. */
export type Courier = (message: Message) => Promise<void>;

/** The service refused this very message, and would do so again. */
export class Undeliverable extends Error {}

/** The service is there, and refused this message for a cause that may pass, such as its own configuration. */
export class Refused extends Error {}
