import { existsSync } from 'node:fs';
import { optional, textThat, type Feature, type SettingsOf } from 'haven-console/server';

const READERS = {
  SYSLOG_CA_FILE: optional(textThat(existsSync, 'the path of a PEM file')),
};

declare module 'haven-console/server' {
  interface Settings extends SettingsOf<typeof READERS> {}
}

export const settings: Feature = { settings: READERS };
