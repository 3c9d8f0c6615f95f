import { events } from './events';
import { syslog } from './syslog';

export default { events, syslog };
