/**
 * Keeps the app for offline use. When a newer build is ready, `offerUpdate` gets the function that switches
 * to it; `onUpdated` then runs in every tab.
 */
export async function keepOffline(
  offerUpdate: (update: () => void) => void,
  onUpdated: () => void,
): Promise<void> {
  // A page served over plain HTTP, or with site data blocked, has no service worker, and just stays online.
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const { serviceWorker } = navigator;
  const offerWaiting = (): void => {
    const { waiting } = registration;
    if (waiting && serviceWorker.controller) offerUpdate(() => waiting.postMessage('take over'));
  };
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offerWaiting);
  registration.onupdatefound = watchInstall;
  watchInstall();
  offerWaiting();
  let wasControlled = serviceWorker.controller !== null;
  serviceWorker.oncontrollerchange = () => {
    if (wasControlled) onUpdated();
    wasControlled = true;
  };
}

async function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register('./service-worker.js');
}
