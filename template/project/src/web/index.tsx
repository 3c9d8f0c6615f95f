// Your console features, by name: cells, inputs, actions and screens.
export default {};
