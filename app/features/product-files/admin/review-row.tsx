import { TextField } from '@radix-ui/themes'
import type { ReactElement } from 'react'
import { MAX_ROW_LABEL_LENGTH } from '~/features/catalogue/product-fields'
import { Thumbnail } from '~/features/media/thumbnail'
import { type Choice, fieldName, type ReviewedFile, type ReviewRow } from '~/features/product-files/review'

export const PRODUCT_NAMES_ID = 'product-names'

type OptionProps = { file: ReviewedFile; choice: Omit<Choice, 'isMain'>; isProposed?: boolean }

const NO_PRODUCT = { value: '', title: 'Do not attach', detail: '' }

function Option({ file, choice, isProposed }: OptionProps): ReactElement {
  const { value, title, detail, warning, replacedUrl } = choice
  return (
    <label className="file-choice">
      <input type="radio" name={fieldName('choice', file.id)} value={value} defaultChecked={isProposed} />
      <span>
        {value ? <strong>{title}</strong> : title} <small>{detail}</small>{' '}
        {warning && <small className="replaces">{warning}</small>}
      </span>
      {replacedUrl && file.type === 'image' && <Thumbnail url={replacedUrl} type="image" sizes="44px" />}
    </label>
  )
}

export function FileRow({ file, status, choices, label, note }: ReviewRow): ReactElement {
  const isMatched = status === 'matched'
  // Staff must read the pack in a photo whose name does not say what it is.
  const isLarge = !isMatched && file.type === 'image'
  const [typedName, labelName] = [fieldName('typed', file.id), fieldName('label', file.id)]
  const optionsWhere = (isMain: boolean): ReactElement[] =>
    choices
      .filter((choice) => choice.isMain === isMain)
      .map((choice) => (
        <Option key={choice.value} file={file} choice={choice} isProposed={isMatched && isMain} />
      ))
  const typedProduct = (
    <div className="field">
      <label htmlFor={typedName}>{choices.length > 0 ? 'Or another product' : 'Product'}</label>
      <TextField.Root
        id={typedName}
        name={typedName}
        size="3"
        list={PRODUCT_NAMES_ID}
        autoComplete="off"
        placeholder="Type a name or code"
      />
    </div>
  )

  return (
    <div className="file-row" role="group" aria-label={file.name}>
      <a
        href={file.url}
        target="_blank"
        rel="noreferrer"
        className={`file-row-name${isLarge ? ' file-row-large' : ''}`}
      >
        <Thumbnail url={file.url} type={file.type} sizes={isLarge ? '160px' : '72px'} />
        <span>{file.name}</span>
      </a>
      <div className="file-row-choices">
        {note && <p className="muted fine-print">{note}</p>}
        {optionsWhere(true)}
        {status === 'unsure' && <Option file={file} choice={NO_PRODUCT} isProposed />}
        {status === 'unmatched' ? (
          typedProduct
        ) : (
          <details suppressHydrationWarning>
            <summary>{isMatched ? 'Change' : 'More choices'}</summary>
            {optionsWhere(false)}
            {isMatched && <Option file={file} choice={NO_PRODUCT} />}
            {typedProduct}
          </details>
        )}
        {file.type !== 'image' && (
          <div className="field">
            <label htmlFor={labelName}>Label</label>
            <TextField.Root
              id={labelName}
              name={labelName}
              size="3"
              defaultValue={label}
              maxLength={MAX_ROW_LABEL_LENGTH}
            />
          </div>
        )}
      </div>
    </div>
  )
}
