import Polyglot from 'node-polyglot';
import type { Label, Language } from '../../contract/catalog';
import { config } from '../data/config';
import { signal } from '../ui/signal';
import type { Messages } from './translation';

export type Arguments = Record<string, string | number | undefined>;

/** The messages of the pre-login screens, or those of the console behind them. */
type Part = 'gate' | 'console';

export type Packs = Record<Part, () => Promise<{ default: Messages }>>;

/** English is always loaded, since it stands in for whatever a translation lacks. */
const translations: Partial<Record<Language, Packs>> = {};

export const LANGUAGES: Record<Language, string> = { en: 'English', ru: 'Русский' };

export const language = signal<Language>('en');

const parts = new Set<Part>(['gate']);
const english: Messages = {};
let phrases = english;
let polyglot = new Polyglot();

export function setMessages(englishGate: Messages, russian: Packs): void {
  polyglot = new Polyglot({ phrases: Object.assign(english, englishGate) });
  translations.ru = russian;
}

/** Every message, in the language that is shown. */
export const shownMessages = (): Messages => phrases;

/** A change of language draws the screens anew, so components call this as a plain function. */
export const t = (key: string, args?: Arguments): string => polyglot.t(key, { _: key, ...args });

export const hasMessage = (key: string): boolean => polyglot.has(key);

export const labelOf = (label: Label): string => label[language.get()];

export async function showLanguage(next: Language): Promise<void> {
  const packs = await Promise.all([...parts].map(async (part) => (await translations[next]?.[part]())?.default));
  phrases = Object.assign({}, english, ...packs, config.messages[next]) as Messages;
  polyglot = new Polyglot({ locale: next, phrases });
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
