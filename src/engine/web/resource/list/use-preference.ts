import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useMemo } from 'react';
import { findField, isReadable, type Field } from '../../../contract/catalog';
import { allows } from '../../../contract/permissions';
import { withChange } from '../../../contract/preferences';
import {
  changePreference,
  ownPreferences,
  type ListPreference,
  type PreferenceChange,
} from '../../../../generated/client';
import { toastError } from '../../data/errors';
import { rights } from '../../data/rights';
import { signal, useSignal } from '../../ui/signal';
import { following } from '../follow';
import { useScreen } from '../screen';

const KEY = ['preferences'];

type All = Record<string, ListPreference>;

interface Preference extends ListPreference {
  isLoading: boolean;
  /** False where the backend keeps no preferences. */
  isKept: boolean;
  /** Shows the change once it is stored. */
  save(change: PreferenceChange): Promise<void>;
  /** Shows the change at once, and takes it back if it fails. */
  change(change: PreferenceChange): void;
}

/** Changes go out one after another, so that they are applied in the order in which they were made. */
let saving: Promise<unknown> = Promise.resolve();

/** Those that are shown already, on top of what the server last said. */
const underWay = signal<{ list: string; change: PreferenceChange }[]>([]);

/** How this account likes the screen's list. */
export function usePreference(): Preference {
  const { entity } = useScreen();
  const queryClient = useQueryClient();
  const { data, isPending } = useQuery({
    queryKey: KEY,
    queryFn: (): Promise<All | null> =>
      ownPreferences().then(
        ({ response }) => response,
        () => queryClient.getQueryData<All>(KEY) ?? null,
      ),
    staleTime: Infinity,
    gcTime: Infinity,
    refetchOnWindowFocus: 'always',
    meta: { lasting: true, ...following('preference') },
  });
  const unsaved = useSignal(underWay);
  const stored = data?.[entity.name];
  const shown = useMemo(
    () =>
      unsaved
        .filter(({ list }) => list === entity.name)
        .reduce((preference, { change }) => withChange(preference, change, entity.columns), stored ?? {}),
    [unsaved, stored, entity],
  );

  function save(change: PreferenceChange): Promise<void> {
    const saved = saving.then(async () => {
      const { response } = await changePreference(entity.name, change);
      // A read that began earlier would put the old value back.
      await queryClient.cancelQueries({ queryKey: KEY });
      queryClient.setQueryData<All>(KEY, (all) => ({ ...all, [entity.name]: response }));
    });
    saving = saved.catch(() => undefined);
    return saved;
  }
  function change(made: PreferenceChange): void {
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
        field.name !== parent?.field &&
        (!field.readPermission || allows(held, field.readPermission)),
    );
    const among = (names: string[]): Field[] =>
      names.flatMap((name) => findField(entity, name) ?? []).filter((field) => offered.includes(field));
    const own = among(chosen ?? []);
    return { offered, columns: own.length > 0 ? own : among(entity.columns) };
  }, [entity, parent, chosen, held]);
}
