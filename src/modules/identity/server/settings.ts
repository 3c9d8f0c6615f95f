import {
  anyText,
  isEmail,
  meetsPolicy,
  onOrOff,
  optional,
  orElse,
  textThat,
  urlOf,
  wholeNumber,
  type Feature,
  type SettingsOf,
} from 'haven-console/server';

const READERS = {
  ADMIN_EMAIL: optional(textThat(isEmail, 'an email address')),
  ADMIN_PASSWORD: optional(anyText),
  REQUIRE_SECOND_FACTOR: orElse('off', onOrOff),
  LOGIN_IDLE_MINUTES: orElse('60', wholeNumber(1, 525_600)),
  LOGIN_MAX_HOURS: orElse('12', wholeNumber(1, 8760)),
  RATE_LIMIT: orElse('1200', wholeNumber(0, 100_000_000)),
  SMTP_URL: optional(urlOf('smtp', 'smtps')),
  MAIL_FROM: optional(anyText),
  TWILIO_ACCOUNT_SID: optional(anyText),
  TWILIO_AUTH_TOKEN: optional(anyText),
  TWILIO_FROM: optional(anyText),
  TWILIO_BASE_URL: orElse('https://api.twilio.com', urlOf('http', 'https')),
};

declare module 'haven-console/server' {
  interface Settings extends SettingsOf<typeof READERS> {}
}

export const settings: Feature = {
  settings: READERS,
  settingConflicts: ({ ADMIN_EMAIL, ADMIN_PASSWORD, PASSWORD_POLICY }) => [
    !ADMIN_EMAIL !== !ADMIN_PASSWORD && 'ADMIN_EMAIL and ADMIN_PASSWORD must be set together',
    ADMIN_PASSWORD &&
      !meetsPolicy(ADMIN_PASSWORD, PASSWORD_POLICY) &&
      `ADMIN_PASSWORD does not meet the ${PASSWORD_POLICY} password policy`,
  ],
};
