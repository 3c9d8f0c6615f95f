import { apiReference } from './api-reference';
import { dashboard } from './dashboard';
import { jump } from './jump';
import { live } from './live';
import { socket } from './socket';

export default { apiReference, dashboard, jump, live, socket };
