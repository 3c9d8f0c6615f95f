import { SYSTEM } from '../../access/actor';
import type { Feature } from '../../core/feature';
import { write } from '../../core/work';
import { ensureBuiltInProfiles } from './built-in';
import { profileRules } from './rules';

export const profiles: Feature = {
  prepare: (app) => write({ app, actor: SYSTEM }, ensureBuiltInProfiles),
  rules: [profileRules],
};
