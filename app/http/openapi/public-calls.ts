import { z } from 'zod/v4'
import * as chat from '~/features/chat/chat-schema'
import { enquiryForms } from '~/features/enquiries/enquiry-schema'
import { listQuerySchema } from '~/http/query.server'
import * as answers from './answers'
import { type Call, paged, requiredQuery } from './call'

export const PUBLIC_CALLS: Call[] = [
  {
    route: 'GET /api/products',
    summary: 'Published products: featured first, or best match first',
    query: listQuerySchema.omit({ tag: true }),
    answer: z.array(answers.product),
  },
  { route: 'GET /api/products/{id}', summary: 'One product, by id or slug', answer: answers.product },
  {
    route: 'GET /api/products/related',
    summary: 'Up to four related products',
    query: requiredQuery('id'),
    answer: z.array(answers.product),
  },
  {
    route: 'GET /api/suggestions',
    summary: 'Up to five products for a search box',
    query: listQuerySchema.pick({ search: true, category: true }),
    answer: z.array(answers.suggestion),
  },
  {
    route: 'GET /api/product-categories',
    summary: 'Product categories',
    query: paged,
    answer: z.array(answers.productCategory),
  },
  {
    route: 'GET /api/blog/posts',
    summary: 'Published posts, newest first',
    query: listQuerySchema,
    answer: z.array(answers.post),
  },
  { route: 'GET /api/blog/latest', summary: 'The three newest posts', answer: z.array(answers.post) },
  { route: 'GET /api/blog/post/{slug}', summary: 'One post', answer: answers.post },
  {
    route: 'GET /api/blog/related',
    summary: 'Up to three related posts',
    query: requiredQuery('slug'),
    answer: z.array(answers.post),
  },
  {
    route: 'GET /api/blog/categories',
    summary: 'Blog categories',
    query: paged,
    answer: z.array(answers.blogCategory),
  },
  {
    route: 'GET /api/testimonials',
    summary: 'Testimonials, newest first',
    query: paged,
    answer: z.array(answers.testimonial),
  },
  {
    route: 'POST /api/contact',
    summary: 'Send an enquiry, in the shape of the home, contact or quote form',
    body: z.union([enquiryForms.home, enquiryForms.contact, enquiryForms.quote]),
    answer: answers.confirmation.extend({ id: z.int() }),
    status: 201,
  },
  {
    route: 'GET /api/chat/user-exists',
    summary: 'Whether this browser registered that number',
    query: chat.userExistsQuerySchema,
    answer: chat.userExistsSchema,
  },
  {
    route: 'POST /api/chat/register-user',
    summary: 'Register for the chat, which sets the visitor cookie',
    body: chat.registrationSchema,
    answer: chat.visitorSchema,
    status: 201,
  },
  {
    route: 'PATCH /api/chat/update-visit/{id}',
    summary: "Record a new visit of this browser's own user",
    body: chat.registrationSchema,
    answer: chat.visitorSchema,
  },
  {
    route: 'POST /api/chat/save-message',
    summary: 'Store a message, unless it is stored already',
    body: chat.saveMessageSchema,
    answer: chat.storedSchema,
    status: 201,
  },
  {
    route: 'GET /api/chat/conversation',
    summary: "This browser's own conversation",
    answer: chat.conversationSchema,
  },
  {
    route: 'POST /api/chat/call-back',
    summary: 'Ask to be called back, which makes an enquiry',
    body: chat.callBackSchema,
    answer: chat.storedSchema,
    status: 201,
  },
  {
    route: 'POST /api/assistant/chat',
    summary: 'Ask the assistant; streams with Accept: text/event-stream',
    body: chat.askSchema,
    answer: chat.replySchema,
  },
  { route: 'GET /api/openapi.json', summary: 'This document', answer: z.object({ openapi: z.string() }) },
]
