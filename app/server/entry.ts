// The module that remix-serve runs: Remix's build, with our front layer attached.
import { attachToRemixServe } from './attach'

export * from 'virtual:remix/server-build'

attachToRemixServe()
