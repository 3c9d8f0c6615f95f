import type { Chat, ChatPerson } from '../../../generated/client';
import { session } from '../../data/session';
import { t } from '../../i18n';

export const nameOf = ({ firstName, lastName }: ChatPerson): string => `${firstName} ${lastName}`;

export function chatTitle({ title, members }: Chat): string {
  const others = members.filter(({ id }) => id !== session.get()?.user.id);
  return title ?? (others.map(nameOf).join(', ') || t('CHAT.ALONE'));
}

export const listPath = (groups: boolean): string => (groups ? '/groupChat' : '/chat');

export const chatPath = ({ id, isGroup }: Chat): string => `${listPath(isGroup)}/${id}`;
