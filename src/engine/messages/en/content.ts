export default {
  'VALIDATION.NOT_TRANSLATED': 'There is no such language, or no such translated field',
  'API.MOVE_TWO_PLACES': 'Give either the row before or the row after, not both',
  'API.MOVE_OTHER_PARENT': 'These rows belong to different parents, so they are not in one order',
};
