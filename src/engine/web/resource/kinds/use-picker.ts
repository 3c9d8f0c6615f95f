import { useEffect, useMemo, useState } from 'react';
import { useEvent, useGetMany } from 'react-admin';
import type { Entity, Reference } from '../../../contract/catalog';
import { parentFieldOf } from '../../../contract/parent-title';
import { entityNamed } from '../../data/catalog';
import { useCan } from '../../data/rights';
import { t } from '../../i18n';
import { isNamed, labellerOf } from './choice-labels';
import type { InputProps, Shown } from './kind';
import { useChoices, type Choices } from './use-choices';

export interface PickerProps extends InputProps<number[]> {
  multiple: boolean;
  /** Filters that narrow what is offered. */
  among?: object;
}

interface Picker {
  target: Entity;
  mayRead: boolean;
  choices: Choices;
  chosen: Shown[];
  labelFor(record: Shown): string;
  /** What the input shows. */
  text: string;
  /** That text was typed, and names nothing that has been picked. */
  isUnpicked: boolean;
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
  type(text: string): void;
  pick(records: Shown[]): void;
  /** Takes the best match of the typed text, once the search for it has answered. */
  pickWhenFound(): void;
  leave(): void;
}

/** The records behind the ids. A record's own label of one is fetched again if it must name a parent. */
function useChosen(target: Entity, ids: number[], known: Shown[], mayRead: boolean): Shown[] {
  const parent = parentFieldOf(target)?.name;
  const lacking = ids.filter((id) => !known.some((record) => record.id === id && (!parent || parent in record)));
  const { data: fetched } = useGetMany<Shown>(
    target.name,
    { ids: lacking },
    { enabled: mayRead && lacking.length > 0 },
  );
  const key = ids.join();
  return useMemo(
    () =>
      key
        .split(',')
        .filter(Boolean)
        .map(Number)
        .map((id) => [...(fetched ?? []), ...known].find((record) => record.id === id) ?? { id }),
    [key, known, fetched],
  );
}

export function usePicker({ multiple, among, field, value: ids, record, onChange, onUnreadable }: PickerProps): Picker {
  const reference = field.reference as Reference;
  const target = entityNamed(reference.entity);
  const mayRead = useCan()(`${target.module}.read`);
  const [isOpen, setOpen] = useState(false);
  // Text belongs to the ids beside which it was typed, so it goes when the form changes them.
  const [entry, setEntry] = useState<{ text: string; beside: string; awaited?: 'best' | 'exact' }>();
  const typed = entry?.beside === ids.join() ? entry : undefined;
  const choices = useChoices(target, isOpen || Boolean(typed?.awaited), { ...reference.where, ...among });
  const [known, setKnown] = useState([record?.[reference.as] ?? []].flat() as Shown[]);
  const chosen = useChosen(target, ids, known, mayRead);
  const labelFor = useMemo(
    () => labellerOf(target, [...choices.records, ...chosen]),
    [target, choices.records, chosen],
  );
  const settledText = !multiple && chosen[0] ? labelFor(chosen[0]) : '';

  const isUnpicked = Boolean(typed?.text.trim()) && typed?.text !== settledText;
  const report = useEvent((problem?: string) => onUnreadable?.(problem));
  useEffect(() => report(isUnpicked ? t('FIELD.NOT_PICKED') : undefined), [report, isUnpicked]);

  const forget = (): void => {
    setEntry(undefined);
    choices.search('');
  };
  const pick = (records: Shown[]): void => {
    forget();
    report();
    setKnown(records);
    onChange(records.map(({ id }) => id));
  };
  const settle = useEvent(() => {
    if (!typed) return;
    const named = choices.records.filter((option) => isNamed(target, option, typed.text));
    // Between namesakes only the person can choose.
    const found = named.length > 1 ? undefined : (typed.awaited === 'best' ? choices.records : named)[0];
    if (!found) return setEntry({ ...typed, awaited: undefined });
    pick(multiple ? [...chosen.filter(({ id }) => id !== found.id), found] : [found]);
    setOpen(false);
  });
  const isAnswered = Boolean(typed?.awaited) && !choices.isStale;
  useEffect(() => void (isAnswered && settle()), [isAnswered, settle]);

  return {
    target,
    mayRead,
    choices,
    chosen,
    labelFor,
    text: typed?.text ?? settledText,
    isUnpicked,
    isOpen,
    setOpen,
    pick,
    type(text) {
      if (!text && !multiple) return pick([]);
      setEntry({ text, beside: ids.join() });
      choices.search(text);
    },
    pickWhenFound: () => setEntry(typed && { ...typed, awaited: 'best' }),
    leave: () =>
      typed && isUnpicked && onUnreadable ? setEntry({ ...typed, awaited: typed.awaited ?? 'exact' }) : forget(),
  };
}
