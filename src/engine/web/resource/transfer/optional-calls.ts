/** Another backend may lack these calls. Once one has answered 404, the console stops offering it. */
import { hasStatus } from '../../data/api-error';
import { signal } from '../../ui/signal';

export type OptionalCall = 'export' | 'import' | 'history' | 'trash' | 'usage';

export const lackingCalls = signal<OptionalCall[]>([]);

const ABSENT_RECORD = ['ENTITY_DOES_NOT_EXIST', 'NOT_IN_TRASH'];

export const isNoSuchCall = (error: unknown): boolean =>
  hasStatus(error, 404) && !ABSENT_RECORD.includes(error.message);

/** For `catch`: notes a call that is not there, and passes the failure on. */
export const noteIfLacking =
  (call: OptionalCall) =>
  (error: unknown): never => {
    if (isNoSuchCall(error)) lackingCalls.set([...lackingCalls.get(), call]);
    throw error;
  };
