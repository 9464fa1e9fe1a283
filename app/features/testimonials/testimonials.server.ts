import { count, desc, isNull } from 'drizzle-orm'
import type { Range, Slice } from '~/lib/paging'
import { db } from '~db/connection'
import { type TestimonialRow, testimonials } from '~db/schema/testimonials'

export type Testimonial = Pick<
  TestimonialRow,
  'id' | 'name' | 'position' | 'content' | 'rating' | 'avatarUrl'
>

const { id, name, position, content, rating, avatarUrl } = testimonials
const testimonialColumns = { id, name, position, content, rating, avatarUrl }

export function listTestimonials({ offset, limit }: Range): Slice<Testimonial> {
  const where = isNull(testimonials.deletedAt)
  return {
    items: db()
      .select(testimonialColumns)
      .from(testimonials)
      .where(where)
      .orderBy(desc(id))
      .limit(limit)
      .offset(offset)
      .all(),
    total: db().select({ total: count() }).from(testimonials).where(where).get()?.total ?? 0,
  }
}
