import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import { z } from 'zod/v4'
import { ExpectedError } from '~/lib/errors'

export const MAX_MODEL_CALLS_PER_DAY = 1_000_000

type Environment = Record<string, string | undefined>

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const message = `must be a whole number from ${min} to ${max}`
  return z.coerce.number(message).int(message).min(min, message).max(max, message)
}

const flag = z.stringbool({ error: 'must be 1 or 0' })

const word = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, 'must have no spaces or unusual characters')

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://www.example.com', abort: true })
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, 'must be an origin only, with no path')
  .transform((url) => new URL(url).origin)

const environmentSchema = z.object({
  PORT: wholeNumber(1, 65535).default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default('./data'),
  SITE_URL: origin.optional(),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  ADMIN_PASSWORD: z.string().max(200, 'must be at most 200 characters').optional(),
  DEMO_MODE: flag.default(false),
  SAMPLE_CONTENT: flag.default(true),
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: 'must be an address such as smtps://user:password@mail.example.com',
    })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*\S+@\S+$/, 'must be an e-mail address, with or without a name')
    .optional(),
  ENQUIRY_EMAIL: z
    .string()
    .transform((list) => list.split(',').map((address) => address.trim()))
    .refine(
      (addresses) => addresses.every((address) => /^[^\s@]+@[^\s@]+$/.test(address)),
      'must be e-mail addresses, separated by commas',
    )
    .optional(),
  RATE_LIMIT_FACTOR: z.coerce
    .number('must be a number above 0')
    .positive('must be a number above 0')
    .default(1),
  OPENAI_API_KEY: word.optional(),
  OPENAI_BASE_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as http://localhost:11434/v1' })
    .optional(),
  OPENAI_MODEL: z.string().trim().optional(),
  MODEL_CALLS_PER_DAY: wholeNumber(0, MAX_MODEL_CALLS_PER_DAY).optional(),
  OFFSITE_ENDPOINT: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://s3.example.com' })
    .optional(),
  OFFSITE_BUCKET: word.optional(),
  OFFSITE_REGION: word.optional(),
  OFFSITE_ACCESS_KEY_ID: word.optional(),
  OFFSITE_SECRET_KEY: word.optional(),
})

export type OffSiteSettings = Partial<
  Record<'endpoint' | 'bucket' | 'region' | 'accessKeyId' | 'secret', string>
>

export type Settings = {
  port: number
  host: string | undefined
  dataDir: string
  siteUrl: string
  isHttps: boolean
  trustedProxies: number
  adminPassword: string | undefined
  isDemo: boolean
  sampleContent: boolean
  /** Owners can set mail on a screen too. `readService(MAIL_SERVICE)` gives what is in force. */
  fixedSmtpUrl: string | undefined
  mailFrom: string | undefined
  enquiryEmails: string[] | undefined
  rateLimitFactor: number
  offSite: OffSiteSettings
  /** Owners can set these on a screen too. `readProvider()` gives what is in force. */
  provider: { apiKey?: string; baseUrl?: string; model?: string; callsPerDay?: number }
}

/** Later sources win; an empty value counts as unset. */
export function parseSettings(...sources: Environment[]): Settings {
  const given = Object.fromEntries(
    sources.flatMap((source) => Object.entries(source)).filter(([, value]) => value?.trim()),
  )
  const result = environmentSchema.safeParse(given)
  if (!result.success) {
    const problems = new Set(result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`))
    throw new ExpectedError(`Check the settings: ${[...problems].join('; ')}`)
  }
  const env = result.data
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseUrl, OPENAI_MODEL: model } = env
  const siteUrl = env.SITE_URL ?? `http://localhost:${env.PORT}`
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir: resolve(env.DATA_DIR),
    siteUrl,
    isHttps: siteUrl.startsWith('https:'),
    trustedProxies: env.TRUST_PROXY,
    adminPassword: env.ADMIN_PASSWORD,
    isDemo: env.DEMO_MODE,
    sampleContent: env.SAMPLE_CONTENT,
    fixedSmtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM,
    enquiryEmails: env.ENQUIRY_EMAIL,
    rateLimitFactor: env.RATE_LIMIT_FACTOR,
    offSite: {
      endpoint: env.OFFSITE_ENDPOINT,
      bucket: env.OFFSITE_BUCKET,
      region: env.OFFSITE_REGION,
      accessKeyId: env.OFFSITE_ACCESS_KEY_ID,
      secret: env.OFFSITE_SECRET_KEY,
    },
    provider: { apiKey, baseUrl, model, callsPerDay: env.MODEL_CALLS_PER_DAY },
  }
}

let current: Settings | undefined

/** The settings are read once, from `.env` in the starting folder and from the environment. */
export function settings(): Settings {
  current ??= parseSettings(existsSync('.env') ? parseEnv(readFileSync('.env', 'utf8')) : {}, process.env)
  return current
}

/** Tests replace the settings, to use a data folder of their own. */
export function overrideSettings(environment: Environment): Settings {
  current = parseSettings(environment)
  return current
}
