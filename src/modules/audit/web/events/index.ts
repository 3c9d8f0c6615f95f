import { customize, type Feature } from 'haven-console/web';
import { lazy } from 'react';
import { Activity } from './Activity';
import { Description } from './Description';
import { Verify } from './Verify';
import { Action, Category, Person, Subject, Time } from './cells';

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
      listActions: [Verify],
      AboveList: Activity,
      Details: lazy(() => import('./EventDetails')),
    }),
  ],
};
