import type { ReactElement } from 'react'
import { FileField } from '~/features/media/file-field'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { Input, NativeInput, TextBox } from '~/ui/admin/fields'
import { RecordScreen, type RecordTexts, type RecordView, RowActions } from '~/ui/admin/record-screen'
import type { TestimonialRow } from '~db/schema/testimonials'
import { TestimonialCard } from './testimonial-card'

const TEXTS: RecordTexts = {
  noun: 'testimonial',
  plural: 'testimonials',
  emptyText: 'Add what a customer has said about you, and it appears on the home page.',
  addLabel: 'Add New Testimonial',
  editLabel: 'Edit Testimonial',
  hasTrash: true,
}

function RatingSlider(): ReactElement {
  return (
    <div className="rating-slider">
      <NativeInput name="rating" type="range" min={1} max={5} step={1} label="Rating" />
      <div aria-hidden="true">
        {[1, 2, 3, 4, 5].map((stars) => (
          <span key={stars}>{stars}</span>
        ))}
      </div>
    </div>
  )
}

export function TestimonialScreen({ view }: { view: RecordView<TestimonialRow> }): ReactElement {
  return (
    <RecordScreen
      view={view}
      texts={TEXTS}
      nameOf={({ name }) => name}
      renderList={(testimonials) => (
        <ul className="testimonials">
          {testimonials.map((testimonial) => (
            <TestimonialCard key={testimonial.id} testimonial={testimonial}>
              <div className="button-row">
                <RowActions id={testimonial.id} name={testimonial.name} texts={TEXTS} />
              </div>
            </TestimonialCard>
          ))}
        </ul>
      )}
      renderForm={(testimonial, cancelPath) => (
        <AdminForm
          defaults={testimonial ?? { rating: 5 }}
          revision={testimonial?.revision}
          submitLabel="Save Testimonial"
          cancelPath={cancelPath}
        >
          <FormSection title="Details" hint="The six newest show on the home page.">
            <Input name="name" label="Name" required isHalf />
            <Input name="position" label="Position or Company" required isHalf />
            <TextBox name="content" label="Content" rows={4} required />
            <RatingSlider />
            <FileField name="avatarUrl" kind="image" label="Avatar" />
          </FormSection>
        </AdminForm>
      )}
    />
  )
}
