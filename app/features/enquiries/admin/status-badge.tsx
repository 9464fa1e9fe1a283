import type { ReactElement } from 'react'
import { Badge } from '~/ui/tone'
import type { EnquiryStatus } from '~db/schema/enquiries'

const BADGES = {
  pending: <Badge color="yellow">Pending</Badge>,
  resolved: <Badge color="green">Resolved</Badge>,
  spam: <Badge color="gray">Spam</Badge>,
}

export function StatusBadge({ status }: { status: EnquiryStatus }): ReactElement {
  return BADGES[status]
}
