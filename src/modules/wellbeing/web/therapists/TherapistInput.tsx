import { ROLE } from 'haven-console/roles';
import { ReferencePicker, type InputProps } from 'haven-console/web';
import type { ReactNode } from 'react';

const THERAPISTS = { roleId: ROLE.therapist, isBlocked: false };

export default function TherapistInput(props: InputProps<number | null>): ReactNode {
  return <ReferencePicker {...props} among={THERAPISTS} />;
}
