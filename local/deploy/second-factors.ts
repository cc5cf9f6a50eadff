import type { Auth, MultiFactorConfig, SmsRegionConfig } from 'firebase-admin/auth';
import { LOCALE } from '#business';
import { countryOf } from '#domain/place/locale.ts';
import type { Config } from '#platform/config.ts';
import { SetupError } from '../setup-error.ts';

/** How many 30-second codes either side of now are accepted, for a phone whose clock is out. */
const ADJACENT_INTERVALS = 2;

function allowsSomewhere(regions: SmsRegionConfig | undefined): boolean {
  return Boolean(regions?.allowByDefault ?? regions?.allowlistOnly?.allowedRegions?.length);
}

/**
 * Firebase's console cannot turn on authenticator apps, and a new project texts no country. Nothing is ever turned
 * off here, since that would lock out whoever uses it.
 */
export async function turnOnSecondFactors(
  auth: Auth,
  { SECOND_FACTORS: kinds = [], SMS_REGIONS }: Config,
): Promise<void> {
  const project = auth.projectConfigManager();
  try {
    const present = await project.getProjectConfig();
    const multiFactorConfig: MultiFactorConfig = { ...present.multiFactorConfig, state: 'ENABLED' };
    if (kinds.includes('phone')) multiFactorConfig.factorIds = ['phone'];
    if (kinds.includes('app'))
      multiFactorConfig.providerConfigs = [
        { state: 'ENABLED', totpProviderConfig: { adjacentIntervals: ADJACENT_INTERVALS } },
      ];
    const allowedRegions =
      SMS_REGIONS ?? (allowsSomewhere(present.smsRegionConfig) ? undefined : [countryOf(LOCALE)]);
    await project.updateProjectConfig({
      multiFactorConfig,
      ...(kinds.includes('phone') &&
        allowedRegions && { smsRegionConfig: { allowlistOnly: { allowedRegions } } }),
    });
  } catch (error) {
    throw new SetupError(
      `SECOND_FACTORS could not be turned on, so nothing was deployed. Has Authentication been upgraded to Identity Platform?\n${(error as Error).message}`,
    );
  }
}
