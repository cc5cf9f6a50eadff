import { QueryClientProvider } from '@tanstack/react-query';
import { Fragment, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { Router, useLocation } from 'wouter';
import { ErrorBoundary } from '#features/consoles/system-status/error-boundary.tsx';
import { track } from '#lib/analytics.ts';
import { queryClient } from '#lib/api/query-client.ts';
import { Loading } from '#ui/states.tsx';
import { Toaster } from '#ui/toasts.tsx';
import { Navigation, type NavigationProps } from './navigation/navigation.tsx';
import { RequireSession } from './require-session.tsx';
import { screenAt, type Screen } from './screen.ts';
import { useClientLinks } from './use-client-links.ts';

export interface AppProps {
  brand: string;
  /** The path being pre-rendered. In the browser, the address bar decides. */
  path: string;
}

interface Props extends AppProps, Omit<NavigationProps, 'current'> {
  screens: Screen[];
  signInPath: string;
  Guard?: ComponentType<{ children: ReactNode }>;
}

/** Takes over the markup that `layouts/app-root.astro` rendered. */
export function hydrateApp(App: ComponentType<AppProps>): void {
  const root = document.querySelector('[data-app]') as HTMLElement;
  hydrateRoot(root, <App {...(JSON.parse(root.dataset.props ?? '') as AppProps)} />);
}

/** What the member app and the admin console have in common. */
export function Shell(props: Props): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Router ssrPath={props.path}>
        <Frame {...props} />
      </Router>
      <Toaster />
    </QueryClientProvider>
  );
}

function Frame({ screens, signInPath, Guard = Fragment, ...navigation }: Props): ReactNode {
  const { brand } = navigation;
  const [path] = useLocation();
  const screen = screenAt(screens, path);
  useClientLinks(screens);

  useEffect(() => {
    if (screen) document.title = `${screen.title} | ${brand}`;
    track('page_view');
  }, [screen, brand]);

  return (
    <div className="flex-1 lg:grid lg:grid-cols-[17rem_1fr]">
      <Navigation {...navigation} current={screen?.path ?? path} />
      <main
        id="main"
        tabIndex={-1}
        className="mx-auto w-full max-w-[76rem] min-w-0 px-4 pt-2 pb-22 sm:px-8 lg:px-14 lg:py-10"
      >
        <ErrorBoundary key={path}>
          <RequireSession signInPath={signInPath}>
            <Guard>
              <Suspense fallback={<Loading />}>{screen && <screen.Component />}</Suspense>
            </Guard>
          </RequireSession>
        </ErrorBoundary>
      </main>
    </div>
  );
}
