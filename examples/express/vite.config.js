export default { base: '/play/' };
