import { sendToUsers, type Work } from 'haven-console/server';

/** What the API says for each kind. The console has its own translations, as `NOTIFICATION.<kind>`. */
export const MESSAGES = {
  comment: 'Commented on a journal entry',
  userAssigned: 'Has been assigned to you',
  therapistAssigned: 'Is now your therapist',
  invoice: 'Invoice %{subject} has been issued',
  payment: 'Invoice %{subject} has been paid',
  report: 'Your report is ready to download',
};

export interface Notice {
  kind: keyof typeof MESSAGES;
  /** A number or the like for the message. Never a person's name or health text. */
  subject?: string;
  /** The console's path that it opens. */
  link?: string;
  /** The person whom it comes from or is about. It is erased with them. */
  fromId?: number;
}

/** Stores a notification with the work, and announces it once that has committed. */
export async function notify({ app, db, afterCommit }: Work, userId: number, notice: Notice): Promise<void> {
  await db
    .insertInto('notification')
    .values({ ...notice, userId, createdAt: new Date().toISOString() })
    .execute();
  afterCommit(() => sendToUsers(app, [userId], { type: 'UPDATE_NOTIFICATIONS' }));
}
