/** Carries a call out once for each Idempotency-Key, on however many servers it arrives. */
import { setTimeout as pause } from 'node:timers/promises';
import { IDEMPOTENCY_HEADER, IDEMPOTENCY_KEY_PATTERN, takesIdempotencyKey } from '../../contract/idempotency';
import { conflict, Failure, invalid } from '../core/failure';
import type { Call } from '../core/feature';
import type { Work } from '../core/work';
import { entityHandlers } from '../resource/handlers';
import type { Operation } from './description';
import { addAnswer, addReceipt, answerIn, findReceipt, removeReceipt, type Receipt } from './receipts';

/** Tells a console on another origin that it may send keys. */
export const ACCEPTS_KEYS_HEADER = 'accept-idempotency-key';
export const REPLAYED_HEADER = 'idempotent-replayed';

const VALID_KEY = new RegExp(IDEMPOTENCY_KEY_PATTERN);
const POLL_MS = 50;
const MAX_POLLS = 100;

export interface Route {
  operation: Operation;
  handle(call: Call): Promise<unknown>;
  /** The body of the answer that carries a payload. */
  render(payload: unknown): string;
}

/** A key is its caller's own, and counts for one address. */
export function receiptKeyOf({ app, actor, params, query, request }: Call, operation: Operation): string | undefined {
  const given = request.headers[IDEMPOTENCY_HEADER.toLowerCase()];
  if (given === undefined || !takesIdempotencyKey(operation.method, operation)) return undefined;
  if (!VALID_KEY.test(String(given))) throw invalid('INVALID_IDEMPOTENCY_KEY');
  const caller = actor.userId ?? actor.holder ?? actor.scopeKeys;
  return app.keys.sign('receipt', JSON.stringify([caller, operation.operationId, params, query, given]));
}

async function replay(call: Call, { operation, render }: Route, first: Receipt): Promise<string> {
  let receipt = first;
  for (let polls = 0; receipt.state === 'unanswered' && polls < MAX_POLLS; polls++) {
    await pause(POLL_MS);
    receipt = (await findReceipt(call.db, first.key)) ?? receipt;
  }
  call.reply.header(REPLAYED_HEADER, 'true');
  const answer = answerIn(call.app, receipt);
  if (answer !== undefined) return answer;
  // The answer held a secret, an erasure took it, or the server died before it had one.
  const [entity, id] = [operation['x-entity'], receipt.recordId];
  if (!entity || id === null) throw conflict('ALREADY_DONE');
  return render(await entityHandlers.read?.({ ...call, params: { id } }, call.app.entity(entity)));
}

/** The receipt is stored with the call's write, so there is never one without the other. */
export async function answerOnce(call: Call, route: Route, key: string): Promise<string> {
  const earlier = await findReceipt(call.db, key);
  if (earlier) return replay(call, route, earlier);

  const { app, request } = call;
  const entity = route.operation['x-entity'];
  const holdsSecret = Boolean(entity && app.entity(entity).fields.some(({ shownOnce }) => shownOnce));
  let isCommitted = false;
  let storedAnswer: string | undefined;
  async function aroundWrite<T>(work: Work, run: () => Promise<T>): Promise<T> {
    if (isCommitted) return run();
    await work.guard('receipt', key);
    if (await findReceipt(work.db, key)) throw conflict('ALREADY_DONE');
    const result = await run();
    // A create's write returns its answer. Any other handler may have more to do.
    const recordId = route.operation['x-call'] === 'create' && (result as { id?: number } | undefined)?.id;
    const made = recordId ? { recordId, answer: holdsSecret ? undefined : route.render(result) } : undefined;
    await addReceipt(work, key, made);
    storedAnswer = made?.answer;
    work.afterCommit(() => (isCommitted = true));
    return result;
  }

  try {
    const answer = route.render(await route.handle({ ...call, aroundWrite }));
    if (isCommitted && !holdsSecret && answer !== storedAnswer)
      addAnswer(app, key, answer).catch((err: unknown) => request.log.error({ err }, 'answer not kept'));
    return answer;
  } catch (error) {
    if (!(error instanceof Failure) || error.status >= 500) throw error;
    // A refused call may be tried again, whatever it has counted or recorded on the way.
    if (isCommitted) await removeReceipt(app, key);
    const overtaking = await findReceipt(call.db, key);
    if (!overtaking) throw error;
    return replay(call, route, overtaking);
  }
}
