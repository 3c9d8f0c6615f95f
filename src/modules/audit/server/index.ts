import { access } from './access';
import { attention } from './attention';
import { events } from './events';
import { syslog } from './syslog';
import { history } from './events/history';
import { settings } from './settings';

export default { access, attention, events, syslog, history, settings };
