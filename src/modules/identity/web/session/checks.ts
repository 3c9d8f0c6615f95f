import { config, isEmail, MAX_PASSWORD_LENGTH, t, unmetNeeds, type Check } from 'haven-console/gate';

export const present =
  (missing: string): Check =>
  (value) =>
    value.trim() ? undefined : missing;

export const email =
  (missing: string): Check =>
  (value) => {
    if (!value.trim()) return missing;
    return isEmail(value.trim()) ? undefined : 'VALIDATION.EMAIL_NVALID';
  };

/** What a new password still needs, in words. Empty if nothing. */
export const needsOf = (password: string): string =>
  unmetNeeds(password, config.passwordPolicy)
    .map((need) => t(`PASSWORD.NEEDS.${need}`, { max: MAX_PASSWORD_LENGTH[config.passwordPolicy] }))
    .join(', ');

export const newPassword: Check = (value) => {
  if (!value) return 'VALIDATION.REQ_PWD';
  const needs = needsOf(value);
  return needs ? { key: 'VALIDATION.WEAK_PASSWORD', args: { needs } } : undefined;
};

export const confirmation: Check<'password'> = (value, { password }) => {
  if (!value) return 'VALIDATION.REQ_CONFIRM_PASSWORD';
  return value === password ? undefined : 'VALIDATION.CONFIRM_N_PASS';
};

export const passwordHelp = (): string =>
  t(config.passwordPolicy === 'legacy' ? 'VALIDATION.PASSWORD_HELP_LEGACY' : 'VALIDATION.PASSWORD_HELP');
