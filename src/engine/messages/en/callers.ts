export default {
  'API.PERSON_NEEDED': 'Only a person who is signed in can do this',
};
