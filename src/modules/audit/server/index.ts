import { events } from './events';
import { syslog } from './syslog';
import { history } from './events/history';
import { settings } from './settings';

export default { events, syslog, history, settings };
