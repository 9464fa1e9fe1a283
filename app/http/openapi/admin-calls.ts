import { z } from 'zod/v4'
import { blogCategorySchema, postSchema } from '~/features/blog/blog-schema'
import { categorySchema } from '~/features/catalogue/category-schema'
import { productSchema } from '~/features/catalogue/product-schema'
import { companyChangesSchema } from '~/features/company/company-schema'
import { enquiryStatusSchema } from '~/features/enquiries/enquiry-schema'
import { seoChangesSchema } from '~/features/seo/seo-schema'
import { testimonialSchema } from '~/features/testimonials/testimonial-schema'
import { formatQuerySchema } from '~/http/download.server'
import { mediaKindQuerySchema } from '~/http/upload.server'
import * as answers from './answers'
import { type Call, requiredQuery, searched } from './call'

const SPREADSHEET = 'application/octet-stream'

function recordCalls(path: string, noun: string, body: z.ZodObject, answer: z.ZodType): Call[] {
  return [
    {
      route: `GET /api/admin/${path}`,
      summary: `Every ${noun}, published or not`,
      query: searched,
      answer: z.array(answer),
    },
    { route: `POST /api/admin/${path}`, summary: `Create a ${noun}`, body, answer, status: 201 },
    { route: `GET /api/admin/${path}/{id}`, summary: `One ${noun}`, answer },
    {
      route: `PUT /api/admin/${path}/{id}`,
      summary: `Change the given fields of a ${noun}`,
      body: body.partial(),
      answer,
    },
    { route: `DELETE /api/admin/${path}/{id}`, summary: `Delete a ${noun}`, answer: answers.confirmation },
  ]
}

function settingsCalls(path: string, name: string, body: z.ZodObject): Call[] {
  const answer = body.omit({ expectedRevision: true }).extend({ revision: z.int() })
  return [
    { route: `GET /api/admin/${path}`, summary: `The ${name}`, answer },
    { route: `PUT /api/admin/${path}`, summary: `Change the given fields of the ${name}`, body, answer },
  ]
}

// The schema also takes the form's rows; scripts are told of the map.
const productBody = productSchema.extend({ specifications: answers.product.shape.specifications.optional() })

export const ADMIN_CALLS: Call[] = [
  ...recordCalls('products', 'product', productBody, answers.product),
  {
    route: 'POST /api/admin/products/import',
    summary: 'Import a spreadsheet, all or nothing',
    query: z.object({ dryRun: z.enum(['1', '0']).optional() }),
    body: 'file',
    answer: answers.importSummary,
  },
  {
    route: 'GET /api/admin/products/export',
    summary: 'Every product as a spreadsheet',
    query: formatQuerySchema,
    answer: SPREADSHEET,
  },
  {
    route: 'GET /api/admin/products/template',
    summary: 'An empty spreadsheet to fill in',
    query: formatQuerySchema,
    answer: SPREADSHEET,
  },
  ...recordCalls('product-categories', 'product category', categorySchema, answers.productCategory),
  ...recordCalls('blog/posts', 'post', postSchema, answers.post),
  ...recordCalls('blog/categories', 'blog category', blogCategorySchema, answers.blogCategory),
  ...recordCalls('testimonials', 'testimonial', testimonialSchema, answers.testimonial),
  ...settingsCalls('company', 'company profile', companyChangesSchema),
  ...settingsCalls('seo-settings', 'SEO settings', seoChangesSchema),

  {
    route: 'POST /api/admin/upload',
    summary: 'Upload an image, or a PDF with type=document',
    query: mediaKindQuerySchema,
    body: 'file',
    answer: answers.mediaItem,
  },
  {
    route: 'GET /api/admin/media',
    summary: 'The media library',
    query: searched.extend(mediaKindQuerySchema.shape),
    answer: z.array(answers.mediaItem),
  },
  {
    route: 'POST /api/admin/media',
    summary: 'Add a file to the library',
    query: mediaKindQuerySchema,
    body: 'file',
    answer: answers.mediaItem,
    status: 201,
  },
  {
    route: 'GET /api/admin/media/{id}',
    summary: 'One media item, and where it is used',
    answer: answers.mediaItem.extend({
      usedIn: z.array(z.object({ noun: z.string(), name: z.string(), path: z.string() })),
    }),
  },
  {
    route: 'DELETE /api/admin/media/{id}',
    summary: 'Delete a file that is not in use',
    answer: answers.confirmation,
  },

  {
    route: 'GET /api/admin/contact-submissions',
    summary: 'Enquiries, newest first',
    query: searched.extend({ status: enquiryStatusSchema.optional() }),
    answer: z.array(answers.submission),
  },
  {
    route: 'PATCH /api/admin/contact-submissions/{id}/resolve',
    summary: 'Mark an enquiry as resolved',
    answer: answers.submission,
  },
  {
    route: 'GET /api/admin/contact-submissions/export',
    summary: 'Every enquiry as a spreadsheet',
    query: formatQuerySchema,
    answer: SPREADSHEET,
  },
  {
    route: 'GET /api/admin/chat-users',
    summary: 'Chat users with their messages',
    query: searched,
    answer: z.array(answers.chatUser.extend({ chatHistory: z.array(answers.chatMessage) })),
  },
  {
    route: 'GET /api/admin/chat-history/{id}',
    summary: "One chat user's messages",
    answer: z.array(answers.chatMessage),
  },
  {
    route: 'GET /api/admin/personal-data',
    summary: 'All that is held on a phone number or e-mail address',
    query: requiredQuery('search'),
    answer: z.object({
      contact: z.string(),
      enquiries: z.array(answers.submission),
      chats: z.array(
        answers.chatUser.extend({
          devices: z.array(answers.chatDevice),
          messages: z.array(answers.chatMessage),
        }),
      ),
    }),
  },
  {
    route: 'DELETE /api/admin/personal-data',
    summary: 'Erase all that is held on a phone number or e-mail address',
    query: requiredQuery('search'),
    answer: answers.confirmation,
  },

  {
    route: 'GET /api/admin/backups',
    summary: 'The backups on the server, newest first',
    answer: z.array(answers.backup),
  },
  {
    route: 'POST /api/admin/backups',
    summary: 'Make and verify a backup',
    answer: answers.backup,
    status: 201,
  },
  { route: 'GET /api/admin/backups/{id}', summary: 'Download a backup', answer: 'application/gzip' },
]
