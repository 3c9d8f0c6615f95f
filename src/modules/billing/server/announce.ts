/** A therapist may read none of the accounting lists, so Billing has news of its own. */
import { allows, LIST_CHANGED, sendToEach, sendToUsers, type App, type Work } from 'haven-console/server';

const BILLING_CHANGED = { type: LIST_CHANGED, data: { entity: 'billing' } };

const announced = new WeakMap<Work, Set<number>>();

/** Once for each write, however many of the therapist's rows it changes. */
export function announceTo(work: Work, userId: number | null): void {
  const told = announced.get(work) ?? new Set();
  if (userId === null || told.has(userId)) return;
  announced.set(work, told.add(userId));
  work.afterCommit(() => sendToUsers(work.app, [userId], BILLING_CHANGED));
}

export async function announcePlans(app: App): Promise<void> {
  app.bus.subscribe('changed', async ({ entity }) => {
    if (entity === 'plan')
      await sendToEach(app, (actor) => (allows(actor, 'billing.read') ? BILLING_CHANGED : undefined));
  });
}
