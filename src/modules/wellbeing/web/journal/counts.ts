import { serverNow } from 'haven-console/gate';
import type { Count } from 'haven-console/web';

/** Today and the six days before it, on the viewer's clock. */
function startOfLastWeek(): string {
  const now = new Date(serverNow());
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - 6).toISOString();
}

export const counts: Count[] = [
  { entity: 'journalEntry' },
  { entity: 'journalEntry', label: 'DASHBOARD.RECENT_ENTRIES', filter: () => ({ createdAt_gte: startOfLastWeek() }) },
  { entity: 'comment' },
];
