import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useMemo } from 'react';
import { findField, isReadable, type Field } from '../../../contract/catalog';
import { allows } from '../../../contract/permissions';
import { ownPreferences, savePreference, type ListPreference } from '../../../generated/client';
import { toastError } from '../../data/errors';
import { rights } from '../../data/rights';
import { useSignal } from '../../ui/signal';
import { useScreen } from '../screen';

const PREFERENCES = 'preferences';

type All = Record<string, ListPreference>;

interface Preference extends ListPreference {
  isLoading: boolean;
  /** Absent where the backend keeps no preferences. */
  change?(parts: ListPreference): void;
}

const fetchAll = async (): Promise<All | null> =>
  ownPreferences().then(
    ({ response }) => response,
    () => null,
  );

/** Saves go out one after another, so that the last change is the one that stays. */
let saving: Promise<unknown> = Promise.resolve();

/** How this account likes the screen's list. */
export function usePreference(): Preference {
  const { name } = useScreen().entity;
  const queryClient = useQueryClient();
  const { data, isPending } = useQuery({
    queryKey: [PREFERENCES],
    queryFn: fetchAll,
    staleTime: 'static',
    gcTime: Infinity,
    meta: { lasting: true },
  });
  const change = (parts: ListPreference): void => {
    queryClient.setQueryData<All>([PREFERENCES], (all) => ({ ...all, [name]: { ...all?.[name], ...parts } }));
    saving = saving.then(() => savePreference(name, parts)).catch(toastError);
  };
  return { ...data?.[name], isLoading: isPending, change: data ? change : undefined };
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
