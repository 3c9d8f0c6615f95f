import { editors, rangeFilter, type Editor, type FilterProps } from 'haven-console/web';
import type { ReactNode } from 'react';
import { boundOfPercentage, percentageOfBound } from './score';

const inPercent = (side: 'from' | 'to'): Editor<unknown> => ({
  Input: editors.number.Input,
  toDraft: (value, field) =>
    editors.number.toDraft(value == null ? value : percentageOfBound(Number(value), side), field),
  fromDraft(draft, field) {
    const typed = editors.number.fromDraft(String(draft).replace(/\s*%\s*$/, ''), field);
    return typeof typed === 'number' ? boundOfPercentage(typed, side) : typed;
  },
});

const Range = rangeFilter(inPercent('from'), inPercent('to'));

/** Takes the percentage that the list shows, where the API has a fraction. */
export default function ScoreFilter({ field, ...props }: FilterProps): ReactNode {
  const label = { en: `${field.label.en} (%)`, ru: `${field.label.ru} (%)` };
  return <Range {...props} field={{ ...field, label }} />;
}
