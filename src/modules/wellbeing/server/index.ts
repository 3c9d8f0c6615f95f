import { journal } from './journal';
import { publicPages } from './public-pages';
import { therapists } from './therapists';

export { hoursAgo } from './journal/demo';

export default { journal, publicPages, therapists };
