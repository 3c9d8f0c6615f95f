import { apiReference } from './api-reference';
import { backups } from './backups';
import { dashboard } from './dashboard';
import { jump } from './jump';
import { live } from './live';
import { socket } from './socket';

export default { apiReference, backups, dashboard, jump, live, socket };
