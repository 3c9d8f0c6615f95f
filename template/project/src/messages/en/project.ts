// Your messages, by key. A key of the package's rewords that message.
export default {};
