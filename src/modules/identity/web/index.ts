import { attention } from './attention';
import { messages } from './messages';
import { notifications } from './notifications';
import { passwords } from './passwords';
import { personal } from './personal';
import { personalData } from './personal-data';
import { profiles } from './profiles';
import { session } from './session';
import { users } from './users';

export { PageNumbers } from './session/PageNumbers';
export type { User } from './users/actions';
export { Status, userField } from './users/cells';

export default { attention, messages, notifications, passwords, personal, profiles, session, users, personalData };
