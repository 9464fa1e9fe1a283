import { ADMIN_PATHS } from '~/lib/paths'

/** `isForSales` only shows the link. The route's `handle` decides who gets in, and a test compares the two. */
export type Screen = { name: string; path: string; isForSales?: true }

/** The menu always shows these screens, in this order. */
export const MAIN_SCREENS: Screen[] = [
  { name: 'Dashboard', path: ADMIN_PATHS.dashboard, isForSales: true },
  { name: 'Products', path: ADMIN_PATHS.products, isForSales: true },
  { name: 'Product Categories', path: ADMIN_PATHS.productCategories, isForSales: true },
  { name: 'Blog Posts', path: ADMIN_PATHS.blogPosts },
  { name: 'Blog Categories', path: ADMIN_PATHS.blogCategories },
  { name: 'Testimonials', path: ADMIN_PATHS.testimonials },
  { name: 'Contact Submissions', path: ADMIN_PATHS.contactSubmissions, isForSales: true },
  { name: 'Chat History', path: ADMIN_PATHS.chatHistory, isForSales: true },
  { name: 'SEO Settings', path: ADMIN_PATHS.seoSettings },
  { name: 'Media', path: ADMIN_PATHS.media },
  { name: 'Account Settings', path: ADMIN_PATHS.accountSettings, isForSales: true },
]

/** The menu folds the other screens into these groups. */
export const SCREEN_GROUPS: { name: string; screens: Screen[] }[] = [
  {
    name: 'Website',
    screens: [
      { name: 'Company Profile', path: ADMIN_PATHS.companyProfile },
      { name: 'Supplied Texts', path: ADMIN_PATHS.claims },
      { name: 'Translations', path: ADMIN_PATHS.translations },
      { name: 'Poultry Guide', path: ADMIN_PATHS.guide },
      { name: 'Assistant', path: ADMIN_PATHS.assistant },
      { name: 'AI Provider', path: ADMIN_PATHS.aiProvider },
      { name: 'Search Words', path: ADMIN_PATHS.searchWords },
    ],
  },
  {
    name: 'Alerts',
    screens: [
      { name: 'Phone Alerts', path: ADMIN_PATHS.phoneAlerts, isForSales: true },
      { name: 'Email Alerts', path: ADMIN_PATHS.emailAlerts },
    ],
  },
  {
    name: 'Team',
    screens: [
      { name: 'Staff', path: ADMIN_PATHS.staff },
      { name: 'Activity Log', path: ADMIN_PATHS.activity },
    ],
  },
  {
    name: 'Stored Data',
    screens: [
      { name: 'Personal Data', path: ADMIN_PATHS.personalData },
      { name: 'Trash', path: ADMIN_PATHS.trash },
      { name: 'Backups', path: ADMIN_PATHS.backups },
      { name: 'Off-site Copies', path: ADMIN_PATHS.offSite },
    ],
  },
]

export const SCREENS = [...MAIN_SCREENS, ...SCREEN_GROUPS.flatMap(({ screens }) => screens)]

export function screenAt(pathname: string): Screen | undefined {
  return SCREENS.find(({ path }) => `${pathname}/`.startsWith(`${path}/`))
}

export function screenTitle(pathname: string): string {
  return screenAt(pathname)?.name ?? 'Admin'
}
