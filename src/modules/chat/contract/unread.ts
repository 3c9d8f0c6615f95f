/** The totals of unread messages stop here, so that they cost the same however many chats wait. */
export const MAX_UNREAD = 100;
