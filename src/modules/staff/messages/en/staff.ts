export default {
  'STAFF.TITLE': 'Company sign-in',
  'STAFF.IS_LINKED': 'This account is linked. Your company groups set its permission profile at each sign-in.',
  'STAFF.LINK_HINT':
    'Link this account to sign in with your company account. Your company groups will then set its permission profile.',
  'STAFF.PASSWORD_HERE': 'Your password for this console',
  'STAFF.LINK_OWN': 'Link my account',
  'STAFF.APPROVE': 'Approve company sign-in',
  'STAFF.APPROVE_ASK':
    'Whoever signs in at the identity provider with the verified address %{email} within 7 days gets this account. Their groups will set its profile.',
  'STAFF.UNLINK': 'Unlink company sign-in',
  'STAFF.UNLINK_ASK':
    'The account is signed out, and no longer follows its company groups. To keep the person out, block it instead.',
  'STAFF.WITHDRAW_ASK': 'The approval is withdrawn.',
  'API.STAFF_ALREADY_LINKED': 'This account is linked already',
  'API.STAFF_OWN_LINK': 'Only another administrator can unlink your account',
};
