import { features, useCan } from 'haven-console/web';
import type { PersonPart } from '../hooks';

/** What other features add at this place, as far as the account may see it. */
export function usePersonParts(place: 'tabs' | 'cards'): PersonPart[] {
  const can = useCan();
  return features
    .flatMap(({ users }) => users?.[place] ?? [])
    .filter(({ permission }) => !permission || can(permission));
}
