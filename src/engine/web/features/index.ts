import { dashboard } from './dashboard';
import { jump } from './jump';
import { live } from './live';
import { socket } from './socket';

export default { dashboard, jump, live, socket };
