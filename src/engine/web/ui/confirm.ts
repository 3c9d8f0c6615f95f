import { t } from '../i18n';
import { signal } from './signal';

export interface Question {
  title: string;
  body: string;
  /** What the question is about, shown apart from the wording. */
  name?: string;
  danger?: boolean;
}

interface OpenQuestion extends Question {
  /** The buttons beside Abort: each answer's label. The last is the main one. */
  answers: Record<string, string>;
  answer(chosen?: string): void;
}

export const openQuestion = signal<OpenQuestion | undefined>(undefined);

/** Asks in the shell's confirm dialog, and resolves to the answer that was chosen, or to nothing on Abort. */
export function choose<Answer extends string>(
  question: Question,
  answers: Record<Answer, string>,
): Promise<Answer | undefined> {
  openQuestion.get()?.answer();
  return new Promise((resolve) => {
    const answer = (chosen?: string): void => {
      openQuestion.set(undefined);
      resolve(chosen as Answer | undefined);
    };
    openQuestion.set({ ...question, answers, answer });
  });
}

/** Resolves to whether the answer was OK. */
export const confirm = async (question: Question): Promise<boolean> =>
  (await choose(question, { ok: t('ACTION.OK') })) === 'ok';
