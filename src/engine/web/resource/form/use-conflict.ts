import { useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { Field } from '../../../contract/catalog';
import type { Shown } from '../kinds/kind';
import { differsBetween, formValueOf, isSameValue, type FormValues } from './drafts';
import { mergeLinks } from './merge-links';

/** What somebody else saved while the form was open. */
export interface Conflict {
  theirs: Shown;
  /** The fields that they changed. */
  changed: Field[];
  /** Those of them that were also changed here, and still await a choice. */
  undecided: Field[];
  /** Nothing is saved until this holds, so that a second click cannot overwrite what nobody has looked at. */
  isSettled: boolean;
}

export interface ConflictState {
  conflict?: Conflict;
  /** Takes their values where nothing was typed, merges lists of links, and keeps what was typed in the rest. */
  compare(read: Shown, theirs: Shown): void;
  decide(field: Field, side: 'mine' | 'theirs'): void;
  /** Accepts what the form holds. */
  settle(): void;
}

export function useConflict(form: UseFormReturn<FormValues>, fields: Field[]): ConflictState {
  const [conflict, setConflict] = useState<Conflict>();
  return {
    conflict,
    compare(read, theirs) {
      const changed = fields.filter((field) => differsBetween(field, read, theirs));
      const undecided: Field[] = [];
      for (const field of fields) {
        const [before, mine, after] = [
          formValueOf(field, read),
          form.getValues(field.name),
          formValueOf(field, theirs),
        ];
        if (isSameValue(mine, before)) form.setValue(field.name, after);
        else if (field.kind === 'references')
          form.setValue(field.name, mergeLinks(before as number[], mine as number[], after as number[]));
        else if (changed.includes(field) && !isSameValue(mine, after)) undecided.push(field);
      }
      setConflict({ theirs, changed, undecided, isSettled: false });
    },
    decide(field, side) {
      if (!conflict) return;
      if (side === 'theirs') form.setValue(field.name, formValueOf(field, conflict.theirs), { shouldValidate: true });
      const undecided = conflict.undecided.filter((other) => other !== field);
      setConflict({ ...conflict, undecided, isSettled: undecided.length === 0 });
    },
    settle: () => setConflict(conflict && { ...conflict, undecided: [], isSettled: true }),
  };
}
