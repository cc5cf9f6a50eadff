import { formatCount } from '#domain/text/counts.ts';
import { parseConfig } from '#platform/config.ts';
import { modelSettings, VERTEX_DEFAULTS, type ModelSettings } from '#providers/model/settings.ts';
import { SetupError } from '../setup-error.ts';
import { gcloud } from './gcloud.ts';
import type { Settings } from './preflight.ts';

/**
 * US dollars for a million tokens of the default model: Google's list price from January 2027, as
 * github.com/pydantic/genai-prices quotes it, plus the tenth that github.com/Portkey-AI/models adds outside `global`.
 */
const PRICE = { input: 1.65, output: 8.25 };
/** A guess: each step of a reply sends the whole conversation again. */
const SHARE_SENT = 0.9;

/** The model that these settings give a deployed project. Which project makes no difference. */
function deployedModel(settings: Settings): ModelSettings | null {
  return modelSettings(parseConfig(settings), 'deployed');
}

function describeCost({ provider, name }: ModelSettings, tokens: number): string[] {
  if (provider !== 'vertex' || name !== VERTEX_DEFAULTS.name)
    return ['Multiply that by its price for output tokens to see the most that it can cost.'];
  const dollars = (price: number): string => `US$${formatCount(Math.ceil((price * tokens) / 1e6))}`;
  const mixed = SHARE_SENT * PRICE.input + (1 - SHARE_SENT) * PRICE.output;
  return [
    `That costs at most about ${dollars(PRICE.output)} a month, or ${dollars(mixed)} if nine tokens in ten are input.`,
    `This assumes US$${PRICE.input} for a million in and US$${PRICE.output} for a million out. Those prices are unconfirmed:`,
    'they are second-hand, from github.com/pydantic/genai-prices and github.com/Portkey-AI/models.',
    'Check them at https://cloud.google.com/vertex-ai/generative-ai/pricing',
  ];
}

/** Which model the site will use, and what that may cost. The settings must be valid. */
export function describeModel(settings: Settings, monthlyTokens: number): string[] {
  const model = deployedModel(settings);
  if (!model) return ['None: the built-in coach answers.'];
  const where =
    model.provider === 'vertex' ? `Vertex AI (${model.location}), billed to this project` : model.provider;
  return [
    `${model.name}, through ${where}. To use none, set COACH_MODEL_PROVIDER=none.`,
    `It stops at ${formatCount(monthlyTokens)} tokens a month: see monthlyLimit in content/ai-coach.yaml.`,
    ...describeCost(model, monthlyTokens),
  ];
}

/** Turns Vertex AI on, if the site will use it. The function asks for its role itself, in `functions/src/index.ts`. */
export async function setUpModel(projectId: string, settings: Settings): Promise<void> {
  if (deployedModel(settings)?.provider !== 'vertex') return;
  await gcloud(projectId, 'services', 'enable', 'aiplatform.googleapis.com').catch(({ message }: Error) => {
    throw new SetupError(
      `Vertex AI could not be turned on, so the site was not deployed. To do without it, set COACH_MODEL_PROVIDER=none.\n${message}`,
    );
  });
}
