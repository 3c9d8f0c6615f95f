import type { ReactNode } from 'react';
import type { EventCell } from '../events/cells';
import { subjectLabel, useSubjectName } from './use-subject-name';

export default function SubjectName({ record: { subjectId } }: EventCell): ReactNode {
  const name = useSubjectName(subjectId ?? undefined);
  return subjectId ? subjectLabel(subjectId, name) : null;
}
