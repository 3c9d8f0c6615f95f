import { perApp, sendToUsers, type Work } from 'haven-console/server';

export interface Notice {
  /** One that the sending feature lists in its `notifications`. */
  kind: string;
  /** A number or the like for the message. Never a person's name or health text. */
  subject?: string;
  /** The console's path that it opens. */
  link?: string;
  /** The person whom it comes from or is about. It is erased with them. */
  fromId?: number;
}

/** Stores a notification with the work, and announces it once that has committed. */
export async function notify({ app, db, guard, afterCommit }: Work, userId: number, notice: Notice): Promise<void> {
  // "Read up to this id" holds only if a person's notifications are committed in the order of their ids.
  await guard('notifications', userId);
  await db
    .insertInto('notification')
    .values({ ...notice, userId, createdAt: new Date().toISOString() })
    .execute();
  afterCommit(() => sendToUsers(app, [userId], { type: 'UPDATE_NOTIFICATIONS' }));
}

/** The text of each kind, from the features that send them. */
export const textsOf = perApp(
  ({ features }) =>
    new Map(
      features.flatMap(({ notifications = {}, attention = [] }) => [
        ...Object.entries(notifications),
        ...attention.map(({ kind, text }) => [kind, text] as const),
      ]),
    ),
);
