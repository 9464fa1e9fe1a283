export type Screen = { name: string; path: string }

const screen = (name: string, slug: string): Screen => ({ name, path: `/admin/${slug}` })

/** The sidebar, in its groups. */
export const SCREEN_GROUPS: Screen[][] = [
  [
    screen('Dashboard', 'dashboard'),
    screen('Products', 'products'),
    screen('Product Categories', 'product-categories'),
    screen('Blog Posts', 'blog-posts'),
    screen('Blog Categories', 'blog-categories'),
    screen('Testimonials', 'testimonials'),
    screen('Contact Submissions', 'contact-submissions'),
    screen('Chat History', 'chat-history'),
    screen('SEO Settings', 'seo-settings'),
    screen('Media', 'media'),
    screen('Account Settings', 'account-settings'),
  ],
  [
    screen('Company Profile', 'company-profile'),
    screen('Assistant', 'assistant'),
    screen('Search Words', 'search-words'),
    screen('Email Alerts', 'email-alerts'),
    screen('Personal Data', 'personal-data'),
    screen('Trash', 'trash'),
    screen('Backups', 'backups'),
  ],
]

export function screenTitle(pathname: string): string {
  return SCREEN_GROUPS.flat().find(({ path }) => `${pathname}/`.startsWith(`${path}/`))?.name ?? 'Admin'
}
