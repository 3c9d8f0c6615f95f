import { signal } from './signal';

export interface Question {
  title: string;
  body: string;
  /** What the question is about, shown apart from the wording. */
  name?: string;
  danger?: boolean;
}

export const openQuestion = signal<(Question & { answer(yes: boolean): void }) | undefined>(undefined);

/** Asks in the shell's confirm dialog, and resolves to whether the answer was OK. */
export function confirm(question: Question): Promise<boolean> {
  openQuestion.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      openQuestion.set(undefined);
      resolve(yes);
    };
    openQuestion.set({ ...question, answer });
  });
}
