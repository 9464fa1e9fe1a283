import { Link } from '@remix-run/react'
import arrowLeft from 'icon:arrow-left'
import messages from 'icon:messages'
import type { ReactElement } from 'react'
import type { ChatMessage, ChatUser } from '~/features/chat/history.server'
import { formatDateAndTime } from '~/lib/dates'
import { countOf } from '~/lib/plural'
import type { AdminList } from '~/ui/admin/list-frame'
import { useScreenPath } from '~/ui/admin/use-screen-path'
import { EmptyState } from '~/ui/empty-state'
import { Icon } from '~/ui/icon'
import { Pagination } from '~/ui/pagination'
import { SearchForm } from '~/ui/search-form'
import { Badge } from '~/ui/tone'

type ListedUser = ChatUser & { messageCount: number; lastSeen: string }
type Conversation = { user: ChatUser; messages: ChatMessage[] }

function UserList({ list, selectedId }: { list: AdminList<ListedUser>; selectedId?: number }): ReactElement {
  const screenPath = useScreenPath()
  return (
    <section className="card chat-users stack-small" aria-label="Chat users">
      <SearchForm
        action="/admin/chat-history"
        label="Search users"
        placeholder="Name, number or location"
        search={list.search}
        error={list.searchError}
      />
      {list.total === 0 && <p className="muted chat-empty">No users found</p>}
      <ul className="chat-pane">
        {list.items.map((user) => (
          <li key={user.id}>
            <Link to={screenPath({ view: user.id })} aria-current={user.id === selectedId || undefined}>
              <strong>{user.name}</strong>
              <Badge color="green">{countOf(user.messageCount, 'message')}</Badge>
              <small>
                {user.mobileNumber} · {user.location}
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

function Transcript({ user, messages }: Conversation): ReactElement {
  const listPath = useScreenPath()()
  return (
    <section className="card padded stack-small" aria-label="Conversation">
      <Link className="icon-link chat-back" to={listPath}>
        <Icon path={arrowLeft} />
        All users
      </Link>
      <div>
        <h2 className="card-heading">{user.name}</h2>
        <p className="muted fine-print">
          {user.mobileNumber} · {user.location}
        </p>
      </div>
      {messages.length === 0 ? (
        <p className="muted chat-empty">No chat history found for this user</p>
      ) : (
        <ol className="chat-pane transcript" tabIndex={0} aria-label="Messages">
          {messages.map(({ id, role, content, timestamp }) => (
            <li key={id} className={`transcript-${role}`}>
              <small>
                <strong>{role === 'user' ? 'User' : 'AI Assistant'}</strong> · {formatDateAndTime(timestamp)}
              </small>
              <p className="keep-lines">{content}</p>
            </li>
          ))}
        </ol>
      )}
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
