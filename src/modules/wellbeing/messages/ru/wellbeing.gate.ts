import type { Translation } from 'haven-console/gate';
import type english from '../en/wellbeing.gate';

export default {
  'SIGNUP.ROLE_THERAPIST': 'Терапевт',
} satisfies Translation<typeof english>;
