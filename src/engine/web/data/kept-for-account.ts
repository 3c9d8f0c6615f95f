/** Unsent text waits in this tab under its writer's id: it outlives a reload and an expired login, but not Log out. */
import { parseJsonOrKeep } from '../../contract/kinds/kind';

export interface Kept<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
}

const prefixOf = (userId: number): string => `kept.${userId}.`;

export function keptFor<Value extends object>(userId: number, name: string): Kept<Value> {
  const key = prefixOf(userId) + name;
  return {
    read() {
      const value = parseJsonOrKeep(sessionStorage.getItem(key) ?? '');
      return value && typeof value === 'object' ? (value as Value) : undefined;
    },
    write: (value) => (value ? sessionStorage.setItem(key, JSON.stringify(value)) : sessionStorage.removeItem(key)),
  };
}

const keysOf = (userId: number): string[] =>
  Object.keys(sessionStorage).filter((key) => key.startsWith(prefixOf(userId)));

export const hasKept = (userId: number): boolean => keysOf(userId).length > 0;

export function forgetKept(userId: number): void {
  for (const key of keysOf(userId)) sessionStorage.removeItem(key);
}
