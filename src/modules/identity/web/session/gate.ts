import type { GatePage } from 'haven-console/gate';
import { LoginPage } from './LoginPage';

/** It stays open to someone who is signed in, who picks or adds an account there. */
export const session: GatePage[] = [{ path: '/login', Component: LoginPage }];
