import type { Language } from '../../contract/catalog';
import type { Session } from '../data/session';
import { chooseLanguage, LANGUAGES } from '../i18n';

const ADOPTED = 'profileLocale';

let isPicked = false;

export function pickLanguage(next: Language): Promise<void> {
  isPicked = true;
  return chooseLanguage(next);
}

/** Shows the language that an account has saved. One that its owner has picked in this browser since then stays. */
export async function adoptLanguage({ user: { id, language: saved } }: Session): Promise<void> {
  const mark = `${id} ${saved}`;
  const isDue = !isPicked && saved && Object.hasOwn(LANGUAGES, saved) && localStorage.getItem(ADOPTED) !== mark;
  isPicked = false;
  if (isDue) await chooseLanguage(saved as Language);
  localStorage.setItem(ADOPTED, mark);
}
