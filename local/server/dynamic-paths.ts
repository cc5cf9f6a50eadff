/** What the local server answers itself: the API, its own controls, Hosting's reserved paths and the Auth emulator. */
export const DYNAMIC_PATHS = /^\/(api\/|__local|__\/|(identitytoolkit|securetoken)\.googleapis\.com\/)/;
