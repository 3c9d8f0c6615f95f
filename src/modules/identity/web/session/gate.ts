import type { GateFeature } from 'haven-console/gate';
import { LoginPage } from './LoginPage';

/** It stays open to someone who is signed in, who picks or adds an account there. */
export const session: GateFeature = { pages: [{ path: '/login', Component: LoginPage }] };
