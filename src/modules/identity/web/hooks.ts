/** How other modules take part in the screens of accounts. */
import type { Records } from 'haven-console/gate';

export interface UserHooks {
  /** A further sentence for the question before an account is blocked. It may be empty. */
  blockWarning?(user: Records['user']): Promise<string>;
  /** Fields of a user that an invitation takes too, from whoever may write them. */
  invitationFields?: string[];
}

declare module 'haven-console/web' {
  interface Feature {
    users?: UserHooks;
  }
}
