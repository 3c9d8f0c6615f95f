export { namesOfUsers } from './therapists/ask-before-release';

