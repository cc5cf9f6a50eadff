export { EnginePanel } from './ai-coach/lazy-engine-panel.ts';
export { lineAfter, tickLine } from './ai-coach/tick-line.ts';
