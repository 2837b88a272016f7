// The oldest browsers that the page supports. The build and every check take them from here.

export const OLDEST = { chrome: "100", firefox: "115", safari: "16.4" };
