// Your server features, by name: rules, calls and jobs.
export default {};
