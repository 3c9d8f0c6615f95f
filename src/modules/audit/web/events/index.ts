import { lazy } from 'react';
import { customize } from '../../resource/customize';
import type { Feature } from '../../shell/feature';
import { Activity } from './Activity';
import { Action, Category, Person, Subject, Time } from './cells';
import { Description } from './Description';

const ChoiceFilter = lazy(() => import('./ChoiceFilter'));

export const events: Feature = {
  customizations: [
    customize('systemEvent', {
      cells: {
        createdAt: Time,
        user: Person,
        action: Action,
        category: Category,
        description: Description,
        performedOn: Subject,
      },
      filters: { user: ChoiceFilter, action: ChoiceFilter, category: ChoiceFilter, performedOn: ChoiceFilter },
      listActions: [lazy(() => import('./Verify'))],
      AboveList: Activity,
      Details: lazy(() => import('./EventDetails')),
    }),
  ],
};
