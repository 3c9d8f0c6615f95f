import type { ChatPerson } from 'haven-console/client';
import { ApiError, t, toast, toastError } from 'haven-console/gate';
import { nameOf } from './names';

/** Shows a failure. Those who have stopped being contacts since they were chosen are named, and the rest returned. */
export function withoutRefused(error: unknown, chosen: ChatPerson[]): ChatPerson[] {
  const issue = error instanceof ApiError ? error.issues.find(({ msg }) => msg === 'NOT_A_CONTACT') : undefined;
  const ids = String(issue?.args?.ids).split(',').map(Number);
  const refused = chosen.filter(({ id }) => ids.includes(id));
  if (refused.length === 0) toastError(error);
  else toast('error', t('CHAT.NO_LONGER_CONTACTS', { names: refused.map(nameOf).join(', ') }));
  return chosen.filter((person) => !refused.includes(person));
}
