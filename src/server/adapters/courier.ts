export interface Message {
  to: string;
  text: string;
  subject?: string;
  html?: string;
}

/** Hands one message over. A rejection means "try again later", unless it is `Undeliverable`. */
export type Courier = (message: Message) => Promise<void>;

/** The service refused this very message, and would do so again. */
export class Undeliverable extends Error {}
