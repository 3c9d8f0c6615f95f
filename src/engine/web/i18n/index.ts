import Polyglot from 'node-polyglot';
import type { Label, Language } from '../../contract/catalog';
import { config } from '../data/config';
import { signal } from '../ui/signal';
import englishGate from './packs/en.gate';
import type { Messages } from './translation';

export type Arguments = Record<string, string | number | undefined>;

/** The messages of the pre-login screens, or those of the console behind them. */
type Part = 'gate' | 'console';

const PACKS: Record<Language, Record<Part, () => Promise<{ default: Messages }>>> = {
  en: { gate: async () => ({ default: englishGate }), console: async () => ({ default: {} }) },
  ru: { gate: () => import('./packs/ru.gate'), console: () => import('./packs/ru.console') },
};

export const LANGUAGES: Record<Language, string> = { en: 'English', ru: 'Русский' };

export const language = signal<Language>('en');

const parts = new Set<Part>(['gate']);
const english = { ...englishGate };
let polyglot = new Polyglot({ phrases: english });

/** A change of language draws the screens anew, so components call this as a plain function. */
export const t = (key: string, args?: Arguments): string => polyglot.t(key, { _: key, ...args });

export const hasMessage = (key: string): boolean => polyglot.has(key);

export const labelOf = (label: Label): string => label[language.get()];

export async function showLanguage(next: Language): Promise<void> {
  const packs = await Promise.all([...parts].map(async (part) => (await PACKS[next][part]()).default));
  polyglot = new Polyglot({
    locale: next,
    phrases: Object.assign({}, english, ...packs, config.messages[next]) as Messages,
  });
  document.documentElement.lang = next === 'en' ? 'en-US' : next;
  language.set(next);
}

export async function chooseLanguage(next: Language): Promise<void> {
  await showLanguage(next);
  localStorage.setItem('locale', next);
}

export const preferredLanguage = (): Language => (localStorage.getItem('locale') === 'ru' ? 'ru' : 'en');

/** The English messages come with the console's own code, which spares a round trip. */
export function addConsoleMessages(messages: Messages): Promise<void> {
  Object.assign(english, messages);
  parts.add('console');
  return showLanguage(language.get());
}
