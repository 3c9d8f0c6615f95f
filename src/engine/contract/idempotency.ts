export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

export const IDEMPOTENCY_KEY_PATTERN = '^[ -~]{1,255}$';

interface Declared {
  'x-permission'?: string;
  'x-idempotent'?: boolean;
}

/** Strangers have no keys of their own, and the calls open to every login hand out credentials, which must be fresh. */
const WITHOUT_KEYS = ['public', 'signedIn'];

/** Whether a repeated key gets the first answer. `x-idempotent` overrides the rule. */
export const takesIdempotencyKey = (method: string, operation: Declared): boolean =>
  method.toUpperCase() === 'POST' &&
  (operation['x-idempotent'] ?? !WITHOUT_KEYS.includes(operation['x-permission'] ?? 'public'));
