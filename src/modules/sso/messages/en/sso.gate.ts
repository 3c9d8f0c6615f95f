export default {
  'SSO.CONTINUE_TO': 'You will continue to %{name} (%{host}).',
  'SSO.NOTHING_HERE': 'There is no page at this address.',
  'SSO.LEADS_TO': 'This leads to %{host}.',
  'SSO.SEE_PLANS': 'See the plans',
  'API.PLATFORM_NOT_REGISTERED': 'This platform is not registered',
  'API.BILLING_UNPAID': 'Buy a plan to use this platform',
  'API.INVALID_ACCESS_CODE': 'The access code is not valid',
  'API.SECOND_FACTOR_REQUIRED': 'This account must set up a second factor first',
  'SSO.PLANS_ELSEWHERE': 'Choose one in the mobile app, or ask an administrator.',
};
