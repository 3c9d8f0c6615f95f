export default {
  'VALIDATION.REFERENCE_NOT_OFFERED': 'The chosen record is not one of those that this field offers',
  'VALIDATION.TRANSITION_NOT_ALLOWED': '“%{from}” cannot be changed to “%{to}”',
  'VALIDATION.CANNOT_BE_CLEARED': '“%{from}” cannot be cleared',
  'WORKFLOW.CHANGE': 'Change %{field} to “%{value}”',
  'WORKFLOW.NO_WAY_BACK': 'It cannot be changed straight back.',
};
