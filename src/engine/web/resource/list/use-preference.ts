import { useQuery, useQueryClient, type QueryClient, type UseQueryOptions } from '@tanstack/react-query';
import { useMemo } from 'react';
import { findField, isReadable, type Entity, type Field } from '../../../contract/catalog';
import type { Schemas } from '../../../contract/generated';
import { allows } from '../../../contract/permissions';
import { withChange } from '../../../contract/preferences';
import { hasStatus } from '../../data/api-error';
import { toastError } from '../../data/errors';
import { api } from '../../data/product';
import { rights } from '../../data/rights';
import { signal, useSignal } from '../../ui/signal';
import { following } from '../follow';
import { useScreen } from '../screen';

const KEY = ['preferences'];

type All = Record<string, Schemas['ListPreference']>;

type Stored = Schemas['ListPreference'];

interface Preference extends Stored {
  isLoading: boolean;
  /** False where the backend keeps no preferences. */
  isKept: boolean;
  /** Shows the change once it is stored. */
  save(change: Schemas['PreferenceChange']): Promise<void>;
  /** Shows the change at once, and takes it back if it fails. */
  change(change: Schemas['PreferenceChange']): void;
}

/** Changes go out one after another, so that they are applied in the order in which they were made. */
let saving: Promise<unknown> = Promise.resolve();

/** Those that are shown already, on top of what the server last said. */
const underWay = signal<{ list: string; change: Schemas['PreferenceChange'] }[]>([]);

async function store({ name, columns }: Entity, change: Schemas['PreferenceChange']): Promise<Stored> {
  try {
    return (await api.changePreference(name, change)).response;
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    // Another backend may only replace a list's preference. It is read anew, to keep what another tab has saved.
    const changed = withChange((await api.ownPreferences()).response[name] ?? {}, change, columns);
    await api.savePreference(name, changed);
    return changed;
  }
}

export const preferencesQuery = (queryClient: QueryClient): UseQueryOptions<All | null> => ({
  queryKey: KEY,
  queryFn: (): Promise<All | null> =>
    api.ownPreferences().then(
      ({ response }) => response,
      () => queryClient.getQueryData<All>(KEY) ?? null,
    ),
  staleTime: Infinity,
  gcTime: Infinity,
  refetchOnWindowFocus: 'always',
  meta: { lasting: true, ...following('preference') },
});

/** How this account likes the screen's list. */
export function usePreference(): Preference {
  const { entity } = useScreen();
  const queryClient = useQueryClient();
  const { data, isPending } = useQuery(preferencesQuery(queryClient));
  const unsaved = useSignal(underWay);
  const stored = data?.[entity.name];
  const shown = useMemo(
    () =>
      unsaved
        .filter(({ list }) => list === entity.name)
        .reduce((preference, { change }) => withChange(preference, change, entity.columns), stored ?? {}),
    [unsaved, stored, entity],
  );

  function save(change: Schemas['PreferenceChange']): Promise<void> {
    const saved = saving.then(async () => {
      const response = await store(entity, change);
      // A read that began earlier would put the old value back.
      await queryClient.cancelQueries({ queryKey: KEY });
      queryClient.setQueryData<All>(KEY, (all) => ({ ...all, [entity.name]: response }));
    });
    saving = saved.catch(() => undefined);
    return saved;
  }
  function change(made: Schemas['PreferenceChange']): void {
    const own = { list: entity.name, change: made };
    underWay.set([...underWay.get(), own]);
    void save(made)
      .catch(toastError)
      .finally(() => underWay.set(underWay.get().filter((other) => other !== own)));
  }
  return { ...shown, isLoading: isPending, isKept: Boolean(data), save, change };
}

/** The fields that could be columns here, and those that are, in their order. */
export function useColumns(): { offered: Field[]; columns: Field[] } {
  const { entity, parent } = useScreen();
  const { columns: chosen } = usePreference();
  const held = useSignal(rights);
  return useMemo(() => {
    const offered = entity.fields.filter(
      (field) =>
        isReadable(field) &&
        !field.opaque &&
        field.name !== parent?.field &&
        (!field.readPermission || allows(held, field.readPermission)),
    );
    const among = (names: string[]): Field[] =>
      names.flatMap((name) => findField(entity, name) ?? []).filter((field) => offered.includes(field));
    const own = among(chosen ?? []);
    return { offered, columns: own.length > 0 ? own : among(entity.columns) };
  }, [entity, parent, chosen, held]);
}
