import type { Feature } from '../../shell/feature';
import { RefusedAddress } from './RefusedAddress';

export const whitelist: Feature = { refusals: { INVALID_CLIENT_IP: RefusedAddress } };
