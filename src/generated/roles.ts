// Generated from openapi/ by `npm run generate`. Do not edit.
import type { Roles } from 'haven-console/contract';

export const ROLE = { client: 1, admin: 2, therapist: 3, user: 4 } as const;

export const ROLES: Roles = {
  "client": {
    "id": 1,
    "profile": "client",
    "restricted": true,
    "signsIn": "always"
  },
  "admin": {
    "id": 2,
    "profile": "administrator",
    "signsIn": "always"
  },
  "therapist": {
    "id": 3,
    "profile": "therapist",
    "signsIn": "demo",
    "signsUp": true
  },
  "user": {
    "id": 4,
    "profile": "user",
    "signsUp": true
  }
};
