/** How other modules take part in the screens of accounts. */
import type { Records } from 'haven-console/gate';
import type { ComponentType } from 'react';

export interface PersonPart {
  /** A message key. */
  title: string;
  permission?: string;
  Component: ComponentType<{ userId: number }>;
}

export interface UserHooks {
  /** A further sentence for the question before an account is blocked. It may be empty. */
  blockWarning?(user: Records['user']): Promise<string>;
  /** Fields of a user that an invitation takes too, from whoever may write them. */
  invitationFields?: string[];
  /** Tabs of a person's details. */
  tabs?: PersonPart[];
  /** Cards of the personal settings. */
  cards?: PersonPart[];
  /** Stands below one's own profile, in the personal settings. */
  Personal?: ComponentType<{ user: Records['user'] }>;
}

declare module 'haven-console/web' {
  interface Feature {
    users?: UserHooks;
  }
}
