import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';

export const DEMO_PASSWORD = 'kokoro-demo-password';

export const DEMO = {
  member: {
    email: 'member@example.com',
    name: 'Demo Member',
    about: 'paying, with 45 days of history',
    signInAt: paths.signIn,
  },
  trial: {
    email: 'trial@example.com',
    name: 'Demo Newcomer',
    about: 'a new, empty trial',
    signInAt: paths.signIn,
  },
  sponsor: {
    email: 'sponsor@example.com',
    name: 'Demo Sponsor',
    about: 'looks after a sample company’s seats',
    signInAt: paths.signIn,
  },
  partner: {
    email: 'partner@example.com',
    name: 'Demo Partner',
    about: 'an affiliate, with earnings',
    signInAt: paths.signIn,
  },
  coach: { email: 'coach@example.com', name: 'Demo Coach', about: 'a coach', signInAt: paths.adminLogin },
  editor: {
    email: 'editor@example.com',
    name: 'Demo Editor',
    about: 'an editor, who sees only content',
    signInAt: paths.adminLogin,
  },
  admin: { email: 'admin@example.com', name: 'Demo Admin', about: 'an admin', signInAt: paths.adminLogin },
  owner: {
    email: 'owner@example.com',
    name: 'Demo Owner',
    about: 'the super admin',
    signInAt: paths.adminLogin,
  },
};

export const DEMO_ACCOUNTS = Object.values(DEMO).filter(
  (one) => one !== DEMO.partner || offers('affiliates'),
);
