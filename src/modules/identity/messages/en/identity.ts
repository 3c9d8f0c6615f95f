export default {
  'API.TOO_MANY_VIEWS': 'A list keeps up to %{max} views. Delete one first.',
};
