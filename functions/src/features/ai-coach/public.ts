export { askModel } from './ask-model.ts';
export { buildContext, kindsSeenBy, usesModel } from './build-context.ts';
export { engineView, readEngine } from './knowledge.ts';
