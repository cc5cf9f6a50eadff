import type { MarkedToken, Token } from 'marked';
import type { Run } from '#domain/pdf/document.ts';

export function runsOf(tokens: Token[], look: Omit<Run, 'text'> = {}): Run[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === 'strong') return runsOf(token.tokens, { ...look, style: 'bold' });
    if (token.type === 'em') return runsOf(token.tokens, { ...look, style: 'italic' });
    if (token.type === 'link') return runsOf(token.tokens, { ...look, link: token.href });
    if (token.type === 'br') return [{ ...look, text: '\n' }];
    if ('tokens' in token && token.tokens) return runsOf(token.tokens, look);
    return 'text' in token ? [{ ...look, text: token.text.replaceAll('\n', ' ') }] : [];
  });
}
