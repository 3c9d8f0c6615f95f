import type { Feature } from 'haven-console/web';
import { RefusedAddress } from './RefusedAddress';

export const whitelist: Feature = { refusals: { INVALID_CLIENT_IP: RefusedAddress } };
