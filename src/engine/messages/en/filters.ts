export default {
  'VALIDATION.NOT_A_RANGE': 'Give the two ends of the range, with a comma between them',
  'API.TOO_MANY_TO_FILTER':
    'This server cannot apply these filters, and the browser can only where it gets all rows, %{max} at most. Narrow the list first.',
};
