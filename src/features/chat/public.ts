export { Composer } from './composer.tsx';
export { Transcript, type Line } from './transcript.tsx';
export { ChatPanel } from './chat-panel.tsx';
