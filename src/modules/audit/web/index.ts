import { access } from './access';
import { events } from './events';
import { syslog } from './syslog';

export default { access, events, syslog };
