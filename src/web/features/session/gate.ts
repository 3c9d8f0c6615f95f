import type { GatePage } from '../../gate/page';
import { LoginPage } from './LoginPage';

export const session: GatePage[] = [{ path: '/login', Component: LoginPage, signedOutOnly: true }];
