import { SYSTEM, write, type Feature } from 'haven-console/server';
import { ensureBuiltInProfiles } from './built-in';
import { profileRules } from './rules';

export const profiles: Feature = {
  prepare: (app) => write({ app, actor: SYSTEM }, ensureBuiltInProfiles),
  rules: [profileRules],
};
