export { hoursAgo } from './journal/demo';
export { therapistRefusal } from './therapists/assignment';

