import { Link } from '@remix-run/react'
import whatsApp from 'icon:brand-whatsapp'
import mail from 'icon:mail'
import phone from 'icon:phone'
import type { ReactElement } from 'react'
import { type Enquiry, subjectLabel } from '~/features/enquiries/enquiry'
import { formatDateAndTime } from '~/lib/dates'
import { ActionButton } from '~/ui/admin/action-button'
import { RouteDialog } from '~/ui/admin/route-dialog'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'
import type { EnquirySource } from '~db/schema/enquiries'
import { StatusBadge } from './status-badge'

const SOURCES: Record<EnquirySource, string> = {
  home: 'Home page form',
  contact: 'Contact form',
  quote: 'Quote form',
  api: 'API',
}

function ReplyLinks({ email, phoneKey, subject }: Enquiry): ReactElement {
  const mailUrl = `mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(`Re: ${subjectLabel(subject)}`)}`
  const links = [
    phoneKey && { label: 'Call', icon: phone, url: `tel:${phoneKey}` },
    phoneKey && { label: 'WhatsApp', icon: whatsApp, url: `https://wa.me/${phoneKey.replace('+', '')}` },
    email && { label: 'Email', icon: mail, url: mailUrl },
  ]
  return (
    <div className="button-row reply-links">
      {links.map(
        (link) =>
          link && (
            <Button key={link.label} asChild variant="outline">
              <a
                href={link.url}
                {...(link.url.startsWith('https:') && { target: '_blank', rel: 'noreferrer' })}
              >
                <Icon path={link.icon} />
                {link.label}
              </a>
            </Button>
          ),
      )}
    </div>
  )
}

export function EnquiryDetails({ enquiry }: { enquiry: Enquiry }): ReactElement {
  const { id, status } = enquiry
  const closePath = useScreenPath()()
  const facts = Object.entries({
    Name: enquiry.name,
    Company: enquiry.company,
    Email: enquiry.email,
    Phone: enquiry.phone,
    Product: enquiry.productName,
    'Came from': SOURCES[enquiry.source],
    Date: formatDateAndTime(enquiry.createdAt),
    Status: <StatusBadge status={status} />,
  }).filter(([, value]) => value)

  return (
    <RouteDialog title={subjectLabel(enquiry.subject)} closePath={closePath}>
      <p className="keep-lines enquiry-message">{enquiry.message}</p>
      <ReplyLinks {...enquiry} />
      <dl className="specifications enquiry-facts">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="button-row reply-links">
        {status === 'pending' ? (
          <>
            <ActionButton fields={{ id, status: 'resolved' }}>Mark as Resolved</ActionButton>
            <ActionButton fields={{ id, status: 'spam' }} variant="outline">
              Mark as Spam
            </ActionButton>
          </>
        ) : (
          <ActionButton fields={{ id, status: 'pending' }} variant="outline">
            {status === 'spam' ? 'Not Spam' : 'Reopen'}
          </ActionButton>
        )}
        <Button asChild variant="outline">
          <Link to={closePath} preventScrollReset>
            Close
          </Link>
        </Button>
      </div>
    </RouteDialog>
  )
}
