/** @type {import('@remix-run/dev').VitePluginConfig} */
export default {
  ignoredRouteFiles: ['**/*.test.*'],
  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    // Its turbo-stream 2 has a denial-of-service fault.
    v3_singleFetch: false,
    // It would add a request to every first navigation.
    v3_lazyRouteDiscovery: false,
    // In development, a package found only as a page loads would bring a second copy of React.
    unstable_optimizeDeps: true,
  },
}
