import type { Chat, ChatPerson } from 'haven-console/client';
import { session, t } from 'haven-console/gate';

export const nameOf = ({ firstName, lastName }: ChatPerson): string => `${firstName} ${lastName}`;

export function chatTitle({ title, members }: Chat): string {
  const others = members.filter(({ id }) => id !== session.get()?.user.id);
  return title ?? (others.map(nameOf).join(', ') || t('CHAT.ALONE'));
}

export const listPath = (groups: boolean): string => (groups ? '/groupChat' : '/chat');

export const chatPath = ({ id, isGroup }: Chat): string => `${listPath(isGroup)}/${id}`;
