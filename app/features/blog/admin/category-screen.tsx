import type { ReactElement } from 'react'
import { AdminForm, FormSection } from '~/ui/admin/admin-form'
import { Input, TextBox } from '~/ui/admin/fields'
import { RecordScreen, type RecordTexts, type RecordView, RowActions } from '~/ui/admin/record-screen'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import type { BlogCategoryRow } from '~db/schema/blog'

const TEXTS: RecordTexts = {
  noun: 'category',
  plural: 'categories',
  emptyText: 'Every post needs a category, so add one first.',
  addLabel: 'Add New Category',
  editLabel: 'Edit Category',
}

const COLUMNS: Column<BlogCategoryRow>[] = [
  { heading: 'Name', cell: ({ name }) => name },
  { heading: 'Description', cell: ({ description }) => description, className: 'wide-cell' },
  { heading: 'Slug', cell: ({ slug }) => slug, className: 'muted' },
]

export function BlogCategoryScreen({ view }: { view: RecordView<BlogCategoryRow> }): ReactElement {
  return (
    <RecordScreen
      view={view}
      texts={TEXTS}
      nameOf={({ name }) => name}
      renderList={(categories) => (
        <RecordTable
          caption="Blog categories"
          items={categories}
          columns={COLUMNS}
          actions={({ id, name }) => <RowActions id={id} name={name} texts={TEXTS} />}
        />
      )}
      renderForm={(category, cancelPath) => (
        <AdminForm
          defaults={category ?? {}}
          revision={category?.revision}
          submitLabel="Save Category"
          cancelPath={cancelPath}
        >
          <FormSection title="Details">
            <Input name="name" label="Name" required />
            <TextBox name="description" label="Description" required />
          </FormSection>
        </AdminForm>
      )}
    />
  )
}
