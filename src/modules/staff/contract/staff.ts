/** The console's screen to which the provider sends the browser back. */
export const RETURN_PATH = '/staff-sign-in';

/** What the module adds to `/config.json`, if a provider is set. */
export interface StaffConfig {
  staffSignIn?: { name?: string };
}
