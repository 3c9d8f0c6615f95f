export const ROLE = { client: 1, admin: 2, therapist: 3, user: 4 } as const;

export type RoleName = keyof typeof ROLE;

export function roleOf(id: number): { id: number; roleName: RoleName } {
  const names = Object.keys(ROLE) as RoleName[];
  return { id, roleName: names.find((name) => ROLE[name] === id) ?? 'user' };
}
