export const syllableScreen = null;
