export default {
  'STAFF.SIGN_IN': 'Company sign-in',
  'STAFF.SIGN_IN_WITH': 'Sign in with %{name}',
  'STAFF.SIGNING_IN': 'Signing you in',
  'STAFF.REFUSED': 'The company sign-in did not work',
  'STAFF.LINKED': 'Your account is linked',
  'API.STAFF_SIGN_IN_OFF': 'Company sign-in is not set up here',
  'API.STAFF_PROVIDER_DOWN': 'The identity provider does not answer. Try again in a few minutes.',
  'API.STAFF_PROVIDER_MISCONFIGURED':
    "The identity provider does not accept this console's settings. An administrator will find the cause in the log.",
  'API.STAFF_ATTEMPT_EXPIRED': 'This sign-in has expired, or was not started in this tab. Start again.',
  'API.STAFF_DENIED': 'The sign-in was cancelled, or the identity provider refused it.',
  'API.STAFF_ANSWER_INVALID':
    "The identity provider's answer was not made for this sign-in. If it happens again, tell an administrator.",
  'API.STAFF_NO_GROUP': 'None of your company groups has access to this console. Ask an administrator.',
  'API.STAFF_PROFILE_MISSING':
    'Your group is mapped to the profile %{profile}, which does not exist. Tell an administrator.',
  'API.STAFF_EMAIL_UNVERIFIED':
    'The identity provider has no verified email address for you. Verify it there, then try again.',
  'API.STAFF_EMAIL_TAKEN':
    'Your address has an account here that is not linked to this sign-in. Link it in your personal settings, or ask an administrator to approve the link.',
  'API.STAFF_LINKED_ELSEWHERE': 'One of the two accounts is linked to another already.',
  'API.STAFF_LAST_ADMINISTRATOR':
    "Your groups are not an administrator's, but yours is the last administrator's account. Another administrator must sign in first.",
  'API.STAFF_PASSWORDS_OFF': 'Staff sign in with their company account, not with a password',
};
