export { EnginePanel } from './engine-panel.tsx';
export { FromPlanToday } from './from-plan-today.tsx';
export { ModelNotice } from './model-notice.tsx';
