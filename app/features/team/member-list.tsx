import { Link } from '@remix-run/react'
import plus from 'icon:plus'
import type { ReactElement } from 'react'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import { ActionButton } from '~/ui/admin/action-button'
import { type Column, RecordTable } from '~/ui/admin/record-table'
import { useSignedIn } from '~/ui/admin/signed-in'
import { Button } from '~/ui/button'
import { Icon } from '~/ui/icon'
import { Badge } from '~/ui/tone'
import { isLastOwner, type Member, ROLE_NAMES } from './member'

function MemberName({ id, name, username }: Member): ReactElement {
  return (
    <>
      {name}
      {useSignedIn().id === id && ' (you)'}
      <small className="muted">{username}</small>
    </>
  )
}

const COLUMNS: Column<Member>[] = [
  { heading: 'Name', cell: (member) => <MemberName {...member} /> },
  {
    heading: 'Role',
    cell: ({ role }) => <Badge color={role === 'owner' ? 'blue' : 'gray'}>{ROLE_NAMES[role]}</Badge>,
  },
  {
    heading: 'Status',
    cell: ({ isActive }) => (
      <Badge color={isActive ? 'green' : 'red'}>{isActive ? 'Active' : 'Deactivated'}</Badge>
    ),
  },
]
const ASSIGNED: Column<Member> = {
  heading: 'Assigned',
  cell: ({ openEnquiries }) => openEnquiries > 0 && countOf(openEnquiries, 'open enquiry', 'open enquiries'),
}

function MemberActions({ member, team }: { member: Member; team: Member[] }): ReactElement {
  const whose = <span className="visually-hidden"> {member.name}</span>
  const pathTo = (view: string): string => withQuery(ADMIN_PATHS.staff, { [view]: member.id })
  const link = (view: string, label: string, color?: 'red'): ReactElement => (
    <Button asChild variant="outline" size="2" color={color}>
      <Link to={pathTo(view)}>
        {label}
        {whose}
      </Link>
    </Button>
  )
  return (
    <>
      {link('edit', 'Edit')}
      {link('reset', 'Reset Password')}
      {member.isActive && !isLastOwner(member, team) && link('deactivate', 'Deactivate', 'red')}
      {!member.isActive && (
        <ActionButton action={pathTo('reactivate')} fields={{}} variant="outline" size="2">
          Reactivate{whose}
        </ActionButton>
      )}
    </>
  )
}

export function MemberList({ team }: { team: Member[] }): ReactElement {
  return (
    <>
      <div className="list-toolbar">
        <p className="muted">
          Give each person an account of their own, so that you can assign enquiries and see who did what.
        </p>
        <div className="button-row">
          <Button asChild>
            <Link to={withQuery(ADMIN_PATHS.staff, { action: 'new' })}>
              <Icon path={plus} />
              Add Staff
            </Link>
          </Button>
        </div>
      </div>
      <RecordTable
        caption="Staff"
        items={team}
        columns={team.length > 1 ? [...COLUMNS, ASSIGNED] : COLUMNS}
        actions={(member) => <MemberActions member={member} team={team} />}
      />
    </>
  )
}
