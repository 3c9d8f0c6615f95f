import { apiReference } from './api-reference';
import { backups } from './backups';
import { dashboard } from './dashboard';
import { jump } from './jump';
import { live } from './live';
import { retention } from './retention';
import { socket } from './socket';
import { tasks } from './tasks';

export default { apiReference, backups, dashboard, jump, live, retention, socket, tasks };
