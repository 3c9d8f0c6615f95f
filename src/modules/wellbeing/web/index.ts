import { journal } from './journal';
import { therapists } from './therapists';

export default { therapists, journal };
