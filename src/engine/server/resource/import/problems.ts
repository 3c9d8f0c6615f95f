import type { Issue } from '../../../contract/kinds/kind';

/** An issue at a place in the file. `row` and `column` count from 1, as a spreadsheet does. */
export interface Problem extends Issue {
  column?: number;
  value?: string;
}

/** Checking stops here: more would not help anyone mend the file. */
export const MAX_PROBLEMS = 1000;

const MAX_QUOTED = 100;

export const quoted = (text: string): string =>
  text.length > MAX_QUOTED ? `${[...text.slice(0, MAX_QUOTED * 2)].slice(0, MAX_QUOTED).join('')}…` : text;
