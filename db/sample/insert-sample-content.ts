import { DAY_MS } from '~/lib/dates'
import { slugify } from '~/lib/slug'
import { db } from '~db/connection'
import { blogCategories, posts } from '~db/schema/blog'
import { productCategories, products } from '~db/schema/catalogue'
import { testimonials } from '~db/schema/testimonials'
import sampleBlog from './blog.json'
import sampleProducts from './products.json'
import sampleTestimonials from './testimonials.json'

const postBodies = import.meta.glob<string>('./posts/*.html', {
  query: '?raw',
  import: 'default',
  eager: true,
})

function idOf(categories: { id: number; slug: string }[], slug: string): number {
  const category = categories.find((candidate) => candidate.slug === slug)
  if (!category) throw new Error(`Sample content names an unknown category: ${slug}`)
  return category.id
}

function insertProducts(): void {
  const categories = db().select().from(productCategories).all()
  const rows = sampleProducts.map(({ category, ...product }) => ({
    ...product,
    slug: slugify(product.name, 'product'),
    categoryId: idOf(categories, category),
    isSample: true,
  }))
  db().insert(products).values(rows).run()
}

function insertBlog(): void {
  const categories = db()
    .insert(blogCategories)
    .values(sampleBlog.categories.map((category) => ({ ...category, isSample: true })))
    .returning()
    .all()
  const rows = sampleBlog.posts.map(({ category, daysAgo, ...post }) => {
    const publishedAt = new Date(Date.now() - daysAgo * DAY_MS).toISOString()
    return {
      ...post,
      content: postBodies[`./posts/${post.slug}.html`]?.trim() ?? '',
      imageUrl: `/images/covers/${post.slug}.svg`,
      author: 'Technical team',
      categoryId: idOf(categories, category),
      publishedAt,
      updatedAt: publishedAt,
      isSample: true,
    }
  })
  db().insert(posts).values(rows).run()
}

export function insertSampleContent(): void {
  insertProducts()
  insertBlog()
  db()
    .insert(testimonials)
    .values(sampleTestimonials.map((testimonial) => ({ ...testimonial, isSample: true })))
    .run()
}
