export const free = {};
