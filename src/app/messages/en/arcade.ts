export const arcade = {};
