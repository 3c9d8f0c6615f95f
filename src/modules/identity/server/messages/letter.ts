import type { Language } from 'haven-console/server';
import type { Message } from './courier';

/** A mail's content, all of it plain text. */
export interface Letter {
  subject: string;
  text: string;
  action?: { label: string; url: string };
  /** Small print, after the action. */
  note?: string;
}

export const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const BUTTON =
  'display:inline-block;padding:11px 20px;border-radius:10px;background:#2b6a5d;color:#fff;text-decoration:none';

export function render(
  { subject, text, action, note }: Letter,
  language: Language,
  sender: string,
): Omit<Message, 'to'> {
  const paragraphs = [
    escaped(text),
    action && `<a href="${escaped(action.url)}" style="${BUTTON}">${escaped(action.label)}</a>`,
    note && `<small>${escaped(note)}</small>`,
    escaped(sender),
  ].flatMap((html) => (html ? `<p>${html}</p>` : []));
  return {
    subject: subject.replace(/\s+/g, ' '),
    text: [text, action && `${action.label}:\n${action.url}`, note, sender].filter(Boolean).join('\n\n'),
    html: `<!doctype html><html lang="${language}"><body style="max-width:520px;font:16px/1.5 sans-serif">${paragraphs.join('')}</body></html>`,
  };
}
