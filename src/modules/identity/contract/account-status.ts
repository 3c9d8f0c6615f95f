/** The columns that each displayed status stands for. */
export const STATUS_FILTERS = {
  active: { active: true, isBlocked: false },
  pending: { active: false, isBlocked: false },
  blocked: { isBlocked: true },
};

export type AccountStatus = keyof typeof STATUS_FILTERS;

export const statusOf = ({ active, isBlocked }: { active: boolean; isBlocked?: boolean }): AccountStatus =>
  isBlocked ? 'blocked' : active ? 'active' : 'pending';
