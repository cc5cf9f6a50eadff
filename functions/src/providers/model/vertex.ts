// Written from the SDK's source and docs. Not confirmed against Vertex AI itself: that the role is enough, that the
// default model is served in the default location, and which schemas Gemini refuses.
import { createGoogleVertex, type GoogleVertexProvider } from '@ai-sdk/google-vertex';
import { wrapLanguageModel, type LanguageModelMiddleware } from 'ai';
import { OAuth2Client } from 'google-auth-library';
import { forGemini } from './gemini-schema.ts';
import type { ModelSettings } from './settings.ts';

/** Each keeps its access token until that expires. */
const providers = new WeakMap<ModelSettings, GoogleVertexProvider>();

/** Without a token of ours, Google's library signs in as the function's own account. */
function connect({ url, key, location, projectId }: ModelSettings): GoogleVertexProvider {
  return createGoogleVertex({
    // Unset, it would be looked for in the environment.
    apiKey: '',
    baseURL: url,
    project: projectId,
    location,
    googleAuthOptions: key ? { authClient: new OAuth2Client({ credentials: { access_token: key } }) } : {},
  });
}

const suitGemini: LanguageModelMiddleware = {
  transformParams: ({ params: { tools, responseFormat: format, ...params } }) =>
    Promise.resolve({
      ...params,
      // Its thinking is silent, and is billed as output.
      reasoning: 'low',
      tools: tools?.map((tool) =>
        tool.type === 'function' ? { ...tool, inputSchema: forGemini(tool.inputSchema) } : tool,
      ),
      responseFormat:
        format?.type === 'json' && format.schema ? { ...format, schema: forGemini(format.schema) } : format,
    }),
};

export function vertexModel(settings: ModelSettings): ReturnType<typeof wrapLanguageModel> {
  const provider = providers.get(settings) ?? connect(settings);
  providers.set(settings, provider);
  return wrapLanguageModel({ model: provider(settings.name), middleware: suitGemini });
}
