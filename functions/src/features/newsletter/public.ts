export { marketingReason, unsubscribeLinksFor } from './marketing-letter.ts';
