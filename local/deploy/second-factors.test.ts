import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseConfig } from '#platform/config.ts';
import { HOST } from '../stack/ports.ts';
import { turnOnSecondFactors } from './second-factors.ts';

const NEW_PROJECT = { mfa: { state: 'DISABLED' }, smsRegionConfig: { allowlistOnly: {} } };

/** Runs the real SDK against a stand-in for a project's Auth configuration, and gives that as it is left. */
async function deployTo(project, settings) {
  const config = structuredClone(project);
  const server = createServer(async (request, response) => {
    const isRefused = request.method === 'PATCH' && config.isBasic;
    if (request.method === 'PATCH') Object.assign(config, await json(request));
    response.writeHead(isRefused ? 400 : 200, { 'Content-Type': 'application/json' });
    response.end(
      JSON.stringify(
        isRefused ? { error: { message: 'OPERATION_NOT_ALLOWED' } } : { name: 'config', ...config },
      ),
    );
  }).listen(0, HOST);
  await once(server, 'listening');
  onTestFinished(() => (vi.unstubAllEnvs(), void server.close()));
  vi.stubEnv('FIREBASE_AUTH_EMULATOR_HOST', `${HOST}:${server.address().port}`);
  const credential = { getAccessToken: async () => ({ access_token: 'owner', expires_in: 3600 }) };
  await turnOnSecondFactors(
    getAuth(initializeApp({ projectId: 'demo-live', credential }, randomUUID())),
    parseConfig(settings),
  );
  return config;
}

test('a new project gets authenticator apps, and texts to the UK', async () => {
  expect(await deployTo(NEW_PROJECT, { SECOND_FACTORS: 'phone, app' })).toMatchObject({
    mfa: {
      state: 'ENABLED',
      enabledProviders: ['PHONE_SMS'],
      providerConfigs: [{ state: 'ENABLED', totpProviderConfig: {} }],
    },
    smsRegionConfig: { allowlistOnly: { allowedRegions: ['GB'] } },
  });
});

test('countries chosen in the console stay unless SMS_REGIONS names others, and no factor is turned off', async () => {
  const project = {
    mfa: { state: 'ENABLED', enabledProviders: ['PHONE_SMS'] },
    smsRegionConfig: { allowlistOnly: { allowedRegions: ['NZ'] } },
  };
  for (const SECOND_FACTORS of ['phone', 'app'])
    expect(await deployTo(project, { SECOND_FACTORS })).toMatchObject(project);
  const { smsRegionConfig } = await deployTo(project, { SECOND_FACTORS: 'phone', SMS_REGIONS: 'gb, ie' });
  expect(smsRegionConfig.allowlistOnly.allowedRegions).toEqual(['GB', 'IE']);
});

test('a project without Identity Platform, or a country that is no code, stops the deploy and says why', async () => {
  await expect(deployTo({ ...NEW_PROJECT, isBasic: true }, { SECOND_FACTORS: 'app' })).rejects.toThrow(
    'Identity Platform',
  );
  expect(() => parseConfig({ SMS_REGIONS: 'UK' })).toThrow('such as GB');
});
