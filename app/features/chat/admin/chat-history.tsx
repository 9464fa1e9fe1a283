import { Link } from '@remix-run/react'
import messages from 'icon:messages'
import type { ReactElement } from 'react'
import type { Conversation, ListedChatUser } from '~/features/chat/history.server'
import { ADMIN_PATHS } from '~/lib/paths'
import { countOf } from '~/lib/plural'
import type { AdminList } from '~/ui/admin/list-layout'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { EmptyState } from '~/ui/empty-state'
import { Pagination } from '~/ui/pagination'
import { SearchForm } from '~/ui/search-form'
import { Badge } from '~/ui/tone'
import { Transcript } from './transcript'

type ListedUser = ListedChatUser & { lastSeen: string }

function UserList({ list, selectedId }: { list: AdminList<ListedUser>; selectedId?: number }): ReactElement {
  const screenPath = useScreenPath()
  return (
    <section className="card chat-users stack-small" aria-label="Chat users">
      <SearchForm
        action={ADMIN_PATHS.chatHistory}
        label="Search users"
        placeholder="Name, number or location"
        search={list.search}
        error={list.searchError}
      />
      {list.total === 0 && <p className="muted chat-empty">No users found</p>}
      <ul className="chat-pane">
        {list.items.map((user) => (
          <li key={user.id}>
            <Link
              to={screenPath({ view: user.id, until: '' })}
              aria-current={user.id === selectedId || undefined}
            >
              <strong>{user.name}</strong>
              <Badge color="green">{countOf(user.messageCount, 'message')}</Badge>
              <small>
                {user.mobileNumber} · {user.location}
                {user.deviceCount > 1 && ` · ${user.deviceCount} devices`}
              </small>
              <small>{user.lastSeen}</small>
            </Link>
          </li>
        ))}
      </ul>
      <Pagination {...list} />
    </section>
  )
}

export function ChatHistory({
  list,
  conversation,
}: {
  list: AdminList<ListedUser>
  conversation?: Conversation
}): ReactElement {
  if (list.total === 0 && !list.search && !conversation)
    return (
      <EmptyState
        icon={messages}
        title="No users found"
        text="When a visitor gives their name in the chat, the conversation is kept here."
      />
    )
  return (
    <div className={conversation ? 'chat-history has-selection' : 'chat-history'}>
      <UserList list={list} selectedId={conversation?.user.id} />
      {conversation ? (
        <Transcript {...conversation} />
      ) : (
        <EmptyState
          icon={messages}
          title="Select a user"
          text="Choose a user from the list to read the conversation."
        />
      )}
    </div>
  )
}
